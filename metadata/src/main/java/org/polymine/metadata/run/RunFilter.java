package org.polymine.metadata.run;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/**
 * Which runs to list. What is null or empty lets all through, but for the runs of rehearsals, which are never listed.
 *
 * @param from the earliest time of queuing
 * @param until the first time of queuing that is too late
 */
public record RunFilter(
        @Nullable String task,
        Set<Run.State> states,
        @Nullable String owner,
        @Nullable String schedule,
        @Nullable Instant from,
        @Nullable Instant until) {
    /** SQL from FROM on. It adds its parameters to the list. */
    String clauses(ObjectGraph graph, List<Object> parameters) {
        StringBuilder sql =
                new StringBuilder(" FROM run --DERBY-PROPERTIES index=run_history\n WHERE purpose <> 'REHEARSAL'");
        BiConsumer<String, Optional<?>> require = (test, value) -> value.ifPresent(given -> {
            parameters.add(given);
            sql.append(" AND ").append(test).append(" ?");
        });
        require.accept("task_key LIKE", Optional.of(graph.anyKey()));
        require.accept("task_key =", Optional.ofNullable(task).map(graph::key));
        require.accept("LOWER(queued_by) =", Optional.ofNullable(owner).map(ObjectGraph::fold));
        require.accept("LOWER(schedule) =", Optional.ofNullable(schedule).map(ObjectGraph::fold));
        require.accept("queued >=", Optional.ofNullable(from).map(Instant::toEpochMilli));
        require.accept("queued <", Optional.ofNullable(until).map(Instant::toEpochMilli));
        if (!states.isEmpty()) {
            sql.append(
                    states.stream().sorted().map(Run.State::name).collect(joining("', '", " AND state IN ('", "')")));
        }
        return sql.toString();
    }
}
