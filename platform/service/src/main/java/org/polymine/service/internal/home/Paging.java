package org.polymine.service.internal.home;

import org.polymine.api.RefusedException;

/** The limits on one page of any list. */
public final class Paging {
    private static final int MAX_LIMIT = 10_000;

    private Paging() {}

    public static void check(long offset, int limit) {
        if (offset < 0 || limit < 0 || limit > MAX_LIMIT) {
            throw new RefusedException(
                    "A page needs an offset of at least 0, and a limit from 0 to " + MAX_LIMIT + ".");
        }
    }
}
