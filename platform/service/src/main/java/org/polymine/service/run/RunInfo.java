package org.polymine.service.run;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run.
 *
 * @param replayOf the run that it repeats; null for a real run
 * @param position in the queue, from 1; null once it has started
 * @param schedule the one that queued it
 * @param upTo the step that it stops at; null for a whole task
 * @param arguments the values of the task's parameters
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
        @Nullable String message,
        Priority priority,
        @Nullable Integer position,
        @Nullable String schedule,
        @Nullable Long retryOf,
        @Nullable String upTo,
        Map<String, String> arguments) {
    /** Only a real run publishes. */
    public enum Purpose {
        REAL,
        REPLAY,
        REHEARSAL
    }
}
