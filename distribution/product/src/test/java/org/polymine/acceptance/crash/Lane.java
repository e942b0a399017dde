package org.polymine.acceptance.crash;

import org.polymine.acceptance.Rest;

/** One kind of work, with its own record of what the server has acknowledged. It has one request open at most. */
interface Lane {
    /** Does one piece of work, which leads to the activity or is it. */
    void step(Rest rest, Activity wanted, Watch watch) throws Exception;

    /** Holds the home to the record. The request that was open may have taken effect wholly, or not at all. */
    void verify(Rest rest) throws Exception;
}
