package org.polymine.service.run;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which runs to list. What is null or empty lets all through.
 *
 * @param from the earliest time of queuing
 * @param until the first time of queuing that is too late
 */
public record RunQuery(
        @Nullable String task,
        Set<RunState> states,
        @Nullable String owner,
        @Nullable String schedule,
        @Nullable Instant from,
        @Nullable Instant until) {
    public static final RunQuery ALL = ofTask(null);

    public static RunQuery ofTask(@Nullable String task) {
        return new RunQuery(task, Set.of(), null, null, null, null);
    }

    public static RunQuery inStates(RunState... states) {
        return new RunQuery(null, Set.of(states), null, null, null, null);
    }
}
