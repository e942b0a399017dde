package org.polymine.service.internal.schedule;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.polymine.api.RefusedException;
import org.polymine.engine.task.TaskArguments;
import org.polymine.engine.task.TaskParameter;
import org.polymine.engine.task.TaskReader;
import org.polymine.metadata.Metadata;
import org.polymine.service.schedule.Occurrence;
import org.polymine.service.schedule.ScheduleDefinition;

/** Works out the arguments of a schedule's runs, from its task's document. */
final class Occurrences {
    private static final int SHOWN = 5;

    private final ScheduleDefinition schedule;
    private final List<TaskParameter> parameters;

    Occurrences(Metadata metadata, ScheduleDefinition schedule) {
        this.schedule = schedule;
        this.parameters = metadata.tasks()
                .latest(schedule.task())
                .map(task -> TaskReader.parameters(task.document()))
                .orElse(List.of());
    }

    /** Refuses values that do not fit the task. */
    Map<String, String> argumentsOn(LocalDate day) {
        return new TaskArguments(schedule.arguments(), day, false).resolve(parameters);
    }

    List<Occurrence> next(Instant after) {
        return Timetable.of(schedule)
                .allAfter(after)
                .limit(SHOWN)
                .map(due -> new Occurrence(due.at(), due.day(), argumentsOrNone(due.day())))
                .toList();
    }

    private Map<String, String> argumentsOrNone(LocalDate day) {
        try {
            return argumentsOn(day);
        } catch (RefusedException unfit) {
            return Map.of();
        }
    }
}
