package org.polymine.service.internal.schedule;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;
import org.polymine.engine.task.Load;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.task.TaskArguments;
import org.polymine.engine.task.TaskReader;
import org.polymine.service.schedule.BackfillPlan;
import org.polymine.service.schedule.Occurrence;
import org.polymine.service.schedule.ScheduleDefinition;

/** Plans the runs that a schedule would have had over past days: one for each set of arguments, since more would only repeat it. */
final class Backfill {
    private static final int MOST_YEARS = 30;

    private final ScheduleDefinition schedule;
    private final Timetable timetable;
    private final Occurrences occurrences;
    private final String document;

    Backfill(StoredSchedule stored) {
        schedule = stored.definition();
        timetable = Timetable.of(schedule);
        occurrences = new Occurrences(stored.metadata(), schedule);
        document = Definitions.runnable(stored.metadata(), schedule.task()).document();
    }

    BackfillPlan plan(LocalDate from, LocalDate to, Instant now) {
        check(from, to, LocalDate.ofInstant(now, timetable.zone()));
        Map<Map<String, String>, Occurrence> runs = new LinkedHashMap<>();
        for (Optional<Timetable.Due> due = firstFrom(from);
                due.isPresent()
                        && !due.get().day().isAfter(to)
                        && !due.get().at().isAfter(now);
                due = firstFrom(due.get().day().plusDays(1))) {
            Map<String, String> arguments = occurrences.argumentsOn(due.get().day());
            runs.putIfAbsent(arguments, new Occurrence(due.get().at(), due.get().day(), arguments));
            if (runs.size() > StoredSchedule.MOST_FIRINGS) {
                throw new RefusedException(
                        "A backfill can have at most " + Cells.count(StoredSchedule.MOST_FIRINGS, "run")
                                + ". Take the days up to " + due.get().day().minusDays(1) + " first.");
            }
        }
        if (runs.isEmpty()) {
            throw new RefusedException("The schedule was not due between " + from + " and " + to + ".");
        }
        return new BackfillPlan(List.copyOf(runs.values()), warnings(from));
    }

    private void check(LocalDate from, LocalDate to, LocalDate today) {
        if (from.isAfter(to)) {
            throw new RefusedException("The first day, " + from + ", comes after the last, " + to + ".");
        } else if (to.isAfter(today) || from.isBefore(today.minusYears(MOST_YEARS))) {
            throw new RefusedException(
                    "A backfill takes days of the last " + MOST_YEARS + " years, up to today, " + today + ".");
        } else if (occurrences.argumentsOn(from).equals(occurrences.argumentsOn(from.plusYears(1)))) {
            throw new RefusedException(
                    "Every run would be the same, since no parameter depends on the day. Give the task a parameter that is a date or a month, with a value such as yesterday or last-month.");
        }
    }

    /** A schedule that does not repeat by the clock counts as due each day. */
    private Optional<Timetable.Due> firstFrom(LocalDate day) {
        return switch (schedule.when().kind()) {
            case ONCE, NEW_VERSION ->
                Optional.of(new Timetable.Due(day.atStartOfDay(timetable.zone()).toInstant(), day));
            case EVERY, CRON, MONTH_END -> timetable.from(day);
        };
    }

    /** Of the steps by which a past period would take the place of the present one, or be added twice. */
    private List<String> warnings(LocalDate day) {
        Task otherYear = taskOn(day.plusYears(1));
        List<String> warnings = new ArrayList<>();
        for (Step step : taskOn(day).steps()) {
            Step later = otherYear.step(step.name());
            if (!step.subject().equals(later.subject())) {
                continue;
            }
            if (step instanceof Step.Publish publish && publish.load().period() == null) {
                warnings.add("The step '" + step.name() + "' has no period, so each run "
                        + (publish.load().mode() == Load.Mode.APPEND
                                ? "adds its rows to '" + step.subject() + "' and replaces none"
                                : "replaces all of '" + step.subject() + "' with a past period's rows")
                        + ". Give it one, such as period: {month: $month}.");
            } else if (step instanceof Step.Publish publish
                    && later instanceof Step.Publish same
                    && publish.load().equals(same.load())) {
                warnings.add("The period of the step '" + step.name()
                        + "' is the same on every day, so each run replaces" + " the same rows of '" + step.subject()
                        + "'. Give it one that follows the day, such as period: {month: $month}.");
            } else if (step instanceof Step.Register register && register.champion()) {
                warnings.add("The step '" + step.name() + "' makes a past period's model the champion of '"
                        + step.subject() + "'.");
            }
        }
        return warnings;
    }

    private Task taskOn(LocalDate day) {
        return TaskReader.read(document, new TaskArguments(schedule.arguments(), day, false), null);
    }
}
