package org.polymine.service.run;

import java.util.Locale;

/** Where a run or one of its steps stands. */
public enum RunState {
    QUEUED,
    RUNNING,
    SUCCEEDED,
    FAILED,
    CANCELLED;

    public boolean hasEnded() {
        return this != QUEUED && this != RUNNING;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
