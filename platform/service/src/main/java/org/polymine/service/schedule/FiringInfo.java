package org.polymine.service.schedule;

import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One occasion on which a schedule was due, and what came of it.
 *
 * @param day the one from which its arguments count
 * @param run its latest
 * @param retryAt when it will be tried again
 * @param note why it failed, or was not run
 */
public record FiringInfo(
        Cause cause,
        Instant due,
        LocalDate day,
        State state,
        int attempts,
        @Nullable Long run,
        @Nullable Instant retryAt,
        String note) {
    public enum Cause {
        TIME,
        VERSION,
        REQUEST,
        BACKFILL
    }

    /** A submitted one's run is queued or running. */
    public enum State {
        WAITING,
        SUBMITTED,
        SUCCEEDED,
        FAILED,
        CANCELLED,
        SKIPPED,
        MISSED
    }
}
