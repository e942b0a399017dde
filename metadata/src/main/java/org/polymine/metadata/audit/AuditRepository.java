package org.polymine.metadata.audit;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.polymine.metadata.internal.ObjectGraph;

/** The audit log. Nothing is ever taken out of it. */
public final class AuditRepository {
    private static final int LONGEST_NAME = 200;
    private static final int LONGEST_TEXT = 1000;

    private final ObjectGraph graph;

    public AuditRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    /** Returns the event's id. */
    public long add(SavedEvent.Deed deed, String outcome, String detail) {
        AuditEntity event = new AuditEntity();
        event.happened = System.currentTimeMillis();
        event.actor = cut(deed.actor(), LONGEST_NAME);
        event.origin = cut(deed.origin(), LONGEST_TEXT);
        event.project = cut(deed.project(), LONGEST_NAME);
        event.action = deed.action();
        event.target = cut(deed.target(), LONGEST_TEXT);
        event.outcome = outcome;
        event.detail = cut(detail, LONGEST_TEXT);
        return graph.insertNow(event).id;
    }

    public void conclude(long id, String outcome, String detail) {
        AuditEntity event = graph.get(AuditEntity.class, id);
        event.outcome = outcome;
        event.detail = cut(detail, LONGEST_TEXT);
    }

    private static String cut(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest - 1) + "…" : text;
    }

    /** The whole log as it is now, the newest stretch first. */
    public List<Stretch> stretches() {
        long newest = graph.sql(Long.class, "SELECT MAX(id) FROM audit_event").stream()
                .findFirst()
                .orElse(0L);
        return LongStream.iterate(newest, last -> last > 0, last -> last - Stretch.LENGTH)
                .mapToObj(last -> new Stretch(last - Stretch.LENGTH, last))
                .toList();
    }

    /** The newest first. */
    public List<SavedEvent> page(EventFilter filter, Stretch stretch, int offset, int limit) {
        List<Object> parameters = new ArrayList<>();
        String sql = "SELECT id, happened, actor, origin, project_name, action_name, target, outcome, detail"
                + filter.clauses(stretch, parameters) + " ORDER BY id DESC OFFSET ? ROWS FETCH NEXT ? ROWS ONLY";
        parameters.addAll(List.of(offset, limit));
        return limit == 0
                ? List.of()
                : graph.sql(Object[].class, sql, parameters.toArray()).stream()
                        .map(row -> new SavedEvent(
                                (Long) row[0],
                                Instant.ofEpochMilli((Long) row[1]),
                                new SavedEvent.Deed(
                                        (String) row[2], (String) row[3], (String) row[4], (String) row[5], (String)
                                                row[6]),
                                (String) row[7],
                                (String) row[8]))
                        .toList();
    }

    public long count(EventFilter filter, Stretch stretch) {
        List<Object> parameters = new ArrayList<>();
        String sql = "SELECT COUNT(*)" + filter.clauses(stretch, parameters);
        return graph.sql(Number.class, sql, parameters.toArray()).get(0).longValue();
    }
}
