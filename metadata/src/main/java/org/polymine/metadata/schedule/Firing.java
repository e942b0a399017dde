package org.polymine.metadata.schedule;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One occasion on which a schedule was due, and what came of it.
 *
 * @param run the number of its latest run
 * @param notBefore when it may be tried next
 */
public record Firing(
        long id,
        long schedule,
        Occasion occasion,
        State state,
        int attempts,
        @Nullable Long run,
        Instant notBefore,
        String note) {
    /**
     * Why a run is wanted.
     *
     * @param day the one from which the run's arguments count
     * @param chain the tasks whose output led to it, the earliest first
     */
    public record Occasion(Cause cause, Instant due, LocalDate day, int priority, String owner, List<String> chain) {}

    public enum Cause {
        TIME,
        VERSION,
        REQUEST,
        BACKFILL
    }

    /** All but the first two are final. */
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
