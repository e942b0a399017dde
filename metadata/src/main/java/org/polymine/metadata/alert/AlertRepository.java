package org.polymine.metadata.alert;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/** The inbox. */
public final class AlertRepository {
    private final ObjectGraph graph;

    public AlertRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public SavedAlert add(String condition, String marks, String content, @Nullable Long run, Instant now) {
        AlertEntity alert = new AlertEntity();
        alert.conditionKey = graph.scoped(condition);
        alert.marks = marks;
        alert.content = content;
        alert.raised = now.toEpochMilli();
        alert.occurrences = 1;
        alert.lastRun = run;
        alert.unread = true;
        return describe(graph.insertNow(alert));
    }

    public void repeat(SavedAlert alert, @Nullable Long run) {
        entity(alert).occurrences++;
        entity(alert).lastRun = run == null ? alert.lastRun() : run;
    }

    public void close(SavedAlert alert, Instant now) {
        entity(alert).closed = now.toEpochMilli();
    }

    public void markRead(SavedAlert alert) {
        entity(alert).unread = false;
    }

    /** Returns how many were unread. */
    public int markAllRead() {
        return graph.update(
                "UPDATE AlertEntity a SET a.unread = FALSE WHERE a.unread = TRUE AND a.conditionKey LIKE ?1",
                graph.anyKey());
    }

    public void acknowledge(SavedAlert alert, String by) {
        markRead(alert);
        entity(alert).acknowledgedBy = by;
    }

    /** The one of a condition that is not closed. */
    public Optional<SavedAlert> open(String condition) {
        return select(0, 1, "a.conditionKey = ?1 AND a.closed IS NULL", graph.scoped(condition)).stream()
                .findFirst();
    }

    public Optional<SavedAlert> find(long id) {
        return select(0, 1, "a.id = ?1 AND a.conditionKey LIKE ?2", id, graph.anyKey()).stream()
                .findFirst();
    }

    /** Newest first. */
    public List<SavedAlert> page(boolean unread, boolean open, int offset, int limit) {
        return select(offset, limit, only(unread, open) + " ORDER BY a.id DESC", graph.anyKey());
    }

    public long count(boolean unread, boolean open) {
        return graph.first(Long.class, "SELECT COUNT(a) FROM AlertEntity a WHERE " + only(unread, open), graph.anyKey())
                .orElseThrow();
    }

    private static String only(boolean unread, boolean open) {
        return "a.conditionKey LIKE ?1" + (unread ? " AND a.unread = TRUE" : "")
                + (open ? " AND a.closed IS NULL" : "");
    }

    private List<SavedAlert> select(int offset, int limit, String condition, Object... parameters) {
        return graph
                .page(AlertEntity.class, offset, limit, "SELECT a FROM AlertEntity a WHERE " + condition, parameters)
                .stream()
                .map(AlertRepository::describe)
                .toList();
    }

    private AlertEntity entity(SavedAlert alert) {
        return graph.get(AlertEntity.class, alert.id());
    }

    private static SavedAlert describe(AlertEntity alert) {
        return new SavedAlert(
                alert.id,
                alert.marks,
                alert.content,
                Instant.ofEpochMilli(alert.raised),
                alert.occurrences,
                alert.lastRun,
                alert.closed == null ? null : Instant.ofEpochMilli(alert.closed),
                alert.unread,
                alert.acknowledgedBy);
    }
}
