package org.polymine.metadata.audit;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/**
 * Which events to list. What is null or empty lets all through.
 *
 * @param action a whole action, or the part before its dot
 * @param words each must be in the origin, the target or the detail
 * @param until the first time that is too late
 */
public record EventFilter(
        @Nullable String actor,
        @Nullable String project,
        @Nullable String action,
        @Nullable String outcome,
        List<String> words,
        @Nullable Instant from,
        @Nullable Instant until) {
    /** SQL from FROM on, for the events of one stretch. It adds its parameters to the list. */
    String clauses(Stretch stretch, List<Object> parameters) {
        StringBuilder sql = new StringBuilder(
                " FROM audit_event --DERBY-PROPERTIES index=audit_newest_first\n WHERE id > ? AND id <= ?");
        parameters.addAll(List.of(stretch.after(), stretch.last()));
        BiConsumer<String, Optional<?>> require = (test, value) -> value.ifPresent(given -> {
            parameters.add(given);
            sql.append(" AND ").append(test);
        });
        require.accept("LOWER(actor) = ?", Optional.ofNullable(actor).map(ObjectGraph::fold));
        require.accept("project_name = ?", Optional.ofNullable(project).map(ObjectGraph::fold));
        require.accept(
                "action_name || '.' LIKE ? ESCAPE '!'",
                Optional.ofNullable(action).map(text -> ObjectGraph.literally(text) + ".%"));
        require.accept("outcome = ?", Optional.ofNullable(outcome));
        require.accept("happened >= ?", Optional.ofNullable(from).map(Instant::toEpochMilli));
        require.accept("happened < ?", Optional.ofNullable(until).map(Instant::toEpochMilli));
        words.forEach(word -> require.accept(
                "LOWER(origin || ' ' || target || ' ' || detail) LIKE ? ESCAPE '!'",
                Optional.of("%" + ObjectGraph.literally(word) + "%")));
        return sql.toString();
    }
}
