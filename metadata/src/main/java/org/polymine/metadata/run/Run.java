package org.polymine.metadata.run;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One run.
 *
 * @param number what users call it; runs are numbered from 1 with no gaps
 * @param replayOf the number of the run that it repeats; null for a real run
 * @param pins the planned task with its table versions and plugin hashes, as JSON
 * @param steps how each step ended, as JSON
 */
public record Run(
        long id,
        long project,
        long number,
        String task,
        int revision,
        Purpose purpose,
        @Nullable Long replayOf,
        String pins,
        State state,
        String steps,
        String owner,
        Instant queued,
        @Nullable Instant started,
        @Nullable Instant ended,
        @Nullable String message,
        String platformVersion,
        @Nullable String javaVersion,
        boolean resultsDeleted,
        Terms terms) {
    /**
     * How it was asked for.
     *
     * @param priority the higher goes first
     * @param upTo the one step that is wanted, with those that it needs; null for all
     * @param fresh whether it may take no result from an earlier run
     */
    public record Terms(
            int priority,
            @Nullable String schedule,
            @Nullable String upTo,
            boolean fresh,
            @Nullable Long retryOf) {}

    /** Only a real run publishes. */
    public enum Purpose {
        REAL,
        REPLAY,
        REHEARSAL
    }

    public enum State {
        QUEUED,
        RUNNING,
        SUCCEEDED,
        FAILED,
        CANCELLED
    }
}
