package org.polymine.metadata.schedule;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/** Schedules, whose names match in any letter case. */
public final class ScheduleRepository {
    private final ObjectGraph graph;

    public ScheduleRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    /** Adds one, or changes all of it, its owner too, but how far it has come. */
    public SavedSchedule save(
            String name,
            String description,
            String task,
            @Nullable String watchedTable,
            String definition,
            String owner) {
        ScheduleEntity schedule = graph.named(ScheduleEntity.class, name).orElseGet(() -> {
            ScheduleEntity first = new ScheduleEntity();
            first.nameKey = graph.key(name);
            return graph.add(first, name, owner);
        });
        schedule.describe(description);
        schedule.handOver(owner);
        schedule.taskKey = graph.key(task);
        schedule.tableKey = watchedTable == null ? null : graph.key(watchedTable);
        schedule.definition = definition;
        return describe(schedule);
    }

    public void advance(SavedSchedule schedule, Instant covered, Optional<Instant> nextDue, int seenVersion) {
        ScheduleEntity entity = entity(schedule);
        entity.covered = covered.toEpochMilli();
        entity.nextDue = nextDue.map(Instant::toEpochMilli).orElse(null);
        entity.seenVersion = seenVersion;
    }

    public void setPaused(SavedSchedule schedule, boolean paused) {
        entity(schedule).paused = paused;
    }

    public void handOver(SavedSchedule schedule, String owner) {
        entity(schedule).handOver(owner);
    }

    /** With its firings. */
    public void delete(SavedSchedule schedule) {
        graph.update("DELETE FROM FiringEntity f WHERE f.schedule = ?1", schedule.id());
        graph.remove(entity(schedule));
    }

    public Optional<SavedSchedule> find(String name) {
        return graph.named(ScheduleEntity.class, name).map(ScheduleRepository::describe);
    }

    public Optional<SavedSchedule> find(long id) {
        return select("s.id = ?1", id).stream().findFirst();
    }

    /** By name, as are the other lists. */
    public List<SavedSchedule> all() {
        return select("s.nameKey LIKE ?1", graph.anyKey());
    }

    public List<SavedSchedule> ofTask(String task) {
        return select("s.taskKey = ?1", graph.key(task));
    }

    public List<SavedSchedule> watching(String table) {
        return select("s.tableKey = ?1", graph.key(table));
    }

    /** The ids of those whose time has come, or whose table has a version that they have not seen. */
    public List<Long> due(Instant now) {
        return graph.list(Long.class, """
                SELECT s.id FROM ScheduleEntity s WHERE s.nameKey LIKE ?2 AND s.paused = FALSE AND (s.nextDue <= ?1 OR EXISTS (
                  SELECT t.id FROM TableEntity t WHERE t.nameKey = s.tableKey AND t.latestVersion > s.seenVersion))
                """, now.toEpochMilli(), graph.anyKey());
    }

    public Optional<Instant> nextDue() {
        return graph.first(
                        Long.class,
                        "SELECT MIN(s.nextDue) FROM ScheduleEntity s WHERE s.nameKey LIKE ?1 AND s.paused = FALSE",
                        graph.anyKey())
                .map(Instant::ofEpochMilli);
    }

    private List<SavedSchedule> select(String condition, Object... parameters) {
        return graph
                .list(
                        ScheduleEntity.class,
                        "SELECT s FROM ScheduleEntity s WHERE " + condition + " ORDER BY s.nameKey",
                        parameters)
                .stream()
                .map(ScheduleRepository::describe)
                .toList();
    }

    private ScheduleEntity entity(SavedSchedule schedule) {
        return graph.get(ScheduleEntity.class, schedule.id());
    }

    private static SavedSchedule describe(ScheduleEntity schedule) {
        return new SavedSchedule(
                schedule.id(),
                schedule.name(),
                schedule.definition,
                schedule.paused,
                Instant.ofEpochMilli(schedule.covered),
                schedule.seenVersion,
                schedule.owner(),
                schedule.created());
    }
}
