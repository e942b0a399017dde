package org.polymine.service.status;

import org.polymine.service.account.Caller;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Right;

/** Tells how the server is doing. */
public interface Monitor {
    /** Of the text that {@link #metrics} gives. */
    String METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    @Needs(Right.ADMINISTRATOR)
    Status status(Caller caller);

    /** For Prometheus. Any account may ask, so that a scraper needs no role; projects are named only to their members. */
    @Needs(Right.USER)
    String metrics(Caller caller);
}
