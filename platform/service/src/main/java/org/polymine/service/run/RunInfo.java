package org.polymine.service.run;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One run.
 *
 * @param replayOf the run that it repeats; null for a real run
 * @param progress from 0 to 1
 * @param message why it failed
 */
public record RunInfo(
        long id,
        String task,
        int revision,
        Purpose purpose,
        @Nullable Long replayOf,
        RunState state,
        double progress,
        String owner,
        Instant queued,
        @Nullable Instant started,
        @Nullable Instant ended,
        @Nullable String message) {
    /** Only a real run publishes. */
    public enum Purpose {
        REAL,
        REPLAY,
        REHEARSAL
    }
}
