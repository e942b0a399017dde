package org.polymine.service.internal.schedule;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;
import org.polymine.engine.task.Names;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.schedule.SavedSchedule;
import org.polymine.metadata.task.TaskRevision;
import org.polymine.service.account.Caller;
import org.polymine.service.catalog.Titles;
import org.polymine.service.internal.home.Descriptions;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.service.internal.task.TaskService;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.Timing;

/** Checks and stores what users write of a schedule, within a transaction. */
public record Definitions(Metadata metadata, Instant now) {
    public SavedSchedule save(ScheduleDefinition given, Caller caller) {
        Optional<StoredSchedule> old =
                metadata.schedules().find(given.name()).map(saved -> new StoredSchedule(metadata, saved));
        String task = runnable(metadata, given.task()).task();
        ScheduleDefinition definition = given.with(
                old.map(stored -> stored.saved().name()).orElseGet(() -> Titles.checked("a schedule", given.name())),
                task,
                completed(given),
                Timetable.of(given).zone().getId());
        old.map(stored -> stored.definition().task())
                .filter(other -> !other.equals(task))
                .ifPresent(other -> {
                    throw new RefusedException("The schedule '" + definition.name() + "' runs the task '" + other
                            + "'. Choose another name.");
                });
        boolean retimed = old.map(StoredSchedule::definition)
                .filter(before ->
                        before.when().equals(definition.when()) && before.zone().equals(definition.zone()))
                .isEmpty();
        if (retimed) {
            requireFuture(definition);
        }
        checkRuns(definition);
        SavedSchedule saved = metadata.schedules()
                .save(
                        definition.name(),
                        Descriptions.checked(definition.description()),
                        task,
                        definition.when().newVersionOf(),
                        Json.write(definition),
                        caller.name());
        if (retimed) {
            new StoredSchedule(metadata, saved, definition).cover(now);
        }
        return saved;
    }

    static TaskRevision runnable(Metadata metadata, String name) {
        if (name.isEmpty()) {
            throw new RefusedException("Name the task that the schedule is to run.");
        }
        TaskRevision task = TaskService.latest(metadata, name);
        if (task.archived()) {
            throw new RefusedException("The task '" + task.task() + "' is archived. Take it out of the archive first.");
        }
        return task;
    }

    /** An interval with no start keeps the one that it had, or else counts from this minute. */
    Timing completed(ScheduleDefinition given) {
        Timing when = Timing.of(given.when().kind(), given.when().value())
                .from(given.when().start());
        if (when.kind() != Timing.Kind.EVERY || when.start() != null) {
            return when;
        }
        return metadata.schedules()
                .find(given.name())
                .map(saved -> new StoredSchedule(metadata, saved).definition().when())
                .filter(before -> when.value().equals(before.every()))
                .orElseGet(() -> when.from(wallClock(given)));
    }

    void requireFuture(ScheduleDefinition definition) {
        String table = definition.when().newVersionOf();
        if (table != null) {
            StoredTables.find(metadata, Names.table(table));
        } else if (Timetable.of(definition).after(now).isEmpty()) {
            throw new RefusedException(
                    definition.when().kind() == Timing.Kind.ONCE
                            ? definition.when().value() + " has passed: in " + definition.zone() + " it is "
                                    + wallClock(definition) + "."
                            : "No month has the day that '" + definition.when().value() + "' names.");
        }
    }

    private String wallClock(ScheduleDefinition definition) {
        return LocalDateTime.ofInstant(now, Timetable.of(definition).zone())
                .truncatedTo(ChronoUnit.MINUTES)
                .toString()
                .replace('T', ' ');
    }

    private void checkRuns(ScheduleDefinition definition) {
        if (definition.retries() < 0 || definition.retries() > ScheduleDefinition.MAX_RETRIES) {
            throw new RefusedException(
                    "The number of retries must be from 0 to " + ScheduleDefinition.MAX_RETRIES + ".");
        }
        Span.parse("The delay before a retry", definition.retryDelay());
        definition.arguments().forEach((name, value) -> {
            if (value == null) {
                throw new RefusedException(
                        "The parameter '" + name + "' has no value. Leave it out to take its default.");
            }
        });
        new Occurrences(metadata, definition).argumentsOn(LocalDate.EPOCH);
    }
}
