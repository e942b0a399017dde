package org.polymine.metadata.schedule;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/** The firings of schedules. Those of a backfill are one line, and all others another. */
public final class FiringRepository {
    private static final String OPEN = "f.state IN ('WAITING', 'SUBMITTED')";

    private static final String OWN = "f.schedule IN (SELECT s.id FROM ScheduleEntity s WHERE s.nameKey LIKE ?1)";

    private final ObjectGraph graph;

    public FiringRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public void add(SavedSchedule schedule, Firing.Occasion occasion, Firing.State state, String note) {
        FiringEntity firing = new FiringEntity();
        firing.schedule = schedule.id();
        firing.cause = occasion.cause().name();
        firing.due = occasion.due().toEpochMilli();
        firing.dueDay = occasion.day().toEpochDay();
        firing.priority = occasion.priority();
        firing.owner = occasion.owner();
        firing.chain = String.join("\n", occasion.chain());
        firing.state = state.name();
        firing.note = note;
        // At once, since the ids give the order.
        graph.insertNow(firing);
    }

    /** Counts an attempt. Its run is null where none could be queued. */
    public void attempted(Firing firing, @Nullable Long run) {
        FiringEntity entity = entity(firing);
        entity.attempts = firing.attempts() + 1;
        if (run != null) {
            entity.runNumber = run;
            set(firing, Firing.State.SUBMITTED, "");
        }
    }

    public void retryAt(Firing firing, Instant time, String note) {
        entity(firing).notBefore = time.toEpochMilli();
        set(firing, Firing.State.WAITING, note);
    }

    public void set(Firing firing, Firing.State state, String note) {
        entity(firing).state = state.name();
        entity(firing).note = note;
    }

    /** The oldest of one line that have not ended. */
    public List<Firing> open(SavedSchedule schedule, boolean backfill, int most) {
        return select(
                0,
                most,
                "f.schedule = ?1 AND " + OPEN + " AND f.cause " + (backfill ? "=" : "<>") + " 'BACKFILL' ORDER BY f.id",
                schedule.id());
    }

    /** Those whose run has ended since it was submitted. */
    public List<Firing> overtaken() {
        return select(
                0,
                Integer.MAX_VALUE,
                OWN + " AND f.state = 'SUBMITTED' AND EXISTS"
                        + " (SELECT r.id FROM RunEntity r WHERE r.number = f.runNumber AND r.ended IS NOT NULL) ORDER BY f.id",
                graph.anyKey());
    }

    /** The ids of the schedules with a firing that may be tried now. */
    public List<Long> schedulesWaiting(Instant now) {
        return graph.list(
                Long.class,
                "SELECT DISTINCT f.schedule FROM FiringEntity f WHERE " + OWN
                        + " AND f.state = 'WAITING' AND f.notBefore <= ?2",
                graph.anyKey(),
                now.toEpochMilli());
    }

    public Optional<Instant> nextRetry(Instant now) {
        return graph.first(
                        Long.class,
                        "SELECT MIN(f.notBefore) FROM FiringEntity f WHERE " + OWN
                                + " AND f.state = 'WAITING' AND f.notBefore > ?2",
                        graph.anyKey(),
                        now.toEpochMilli())
                .map(Instant::ofEpochMilli);
    }

    public Optional<Firing> ofRun(long run) {
        return select(0, 1, "f.runNumber = ?1", run).stream().findFirst();
    }

    /** The newest that has had an attempt. */
    public Optional<Firing> lastAttempted(SavedSchedule schedule) {
        return select(0, 1, "f.schedule = ?1 AND f.attempts > 0 ORDER BY f.id DESC", schedule.id()).stream()
                .findFirst();
    }

    /** Newest first. */
    public List<Firing> page(SavedSchedule schedule, int offset, int limit) {
        return select(offset, limit, "f.schedule = ?1 ORDER BY f.id DESC", schedule.id());
    }

    public long count(SavedSchedule schedule) {
        return count(schedule, "");
    }

    /** How many of a backfill's have not ended. */
    public long backfillLeft(SavedSchedule schedule) {
        return count(schedule, " AND f.cause = 'BACKFILL' AND " + OPEN);
    }

    private long count(SavedSchedule schedule, String condition) {
        return graph.first(
                        Long.class,
                        "SELECT COUNT(f) FROM FiringEntity f WHERE f.schedule = ?1" + condition,
                        schedule.id())
                .orElseThrow();
    }

    /** Forgets those that have ended, but for the newest. */
    public void keepNewest(SavedSchedule schedule, int kept) {
        graph.page(
                        Long.class,
                        kept,
                        Integer.MAX_VALUE - kept,
                        "SELECT f.id FROM FiringEntity f WHERE f.schedule = ?1 AND NOT " + OPEN + " ORDER BY f.id DESC",
                        schedule.id())
                .forEach(id -> graph.update("DELETE FROM FiringEntity f WHERE f.id = ?1", id));
    }

    private FiringEntity entity(Firing firing) {
        return graph.get(FiringEntity.class, firing.id());
    }

    private List<Firing> select(int offset, int limit, String condition, Object... parameters) {
        return graph
                .page(FiringEntity.class, offset, limit, "SELECT f FROM FiringEntity f WHERE " + condition, parameters)
                .stream()
                .map(firing -> new Firing(
                        firing.id,
                        firing.schedule,
                        new Firing.Occasion(
                                Firing.Cause.valueOf(firing.cause),
                                Instant.ofEpochMilli(firing.due),
                                LocalDate.ofEpochDay(firing.dueDay),
                                firing.priority,
                                firing.owner,
                                firing.chain.lines().toList()),
                        Firing.State.valueOf(firing.state),
                        firing.attempts,
                        firing.runNumber,
                        Instant.ofEpochMilli(firing.notBefore),
                        firing.note))
                .toList();
    }
}
