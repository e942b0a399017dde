package org.polymine.web.internal.console.schedule;

import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Span;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunState;
import org.polymine.service.schedule.FiringInfo;
import org.polymine.service.schedule.Occurrence;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.Timing;
import org.polymine.web.internal.Language;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Cells;

/** Schedules and their firings as people read them. */
public final class ScheduleWords {
    private ScheduleWords() {}

    public static String when(ScheduleDefinition schedule) {
        Timing when = schedule.when();
        return switch (when.kind()) {
            case ONCE -> tr("Once, at {0} ({1})", when.value(), schedule.zone());
            case EVERY -> tr("Every {0}, from {1} ({2})", when.value(), when.start(), schedule.zone());
            case CRON -> tr("By cron {0} ({1})", when.value(), schedule.zone());
            case MONTH_END -> tr("On the last day of each month, at {0} ({1})", when.value(), schedule.zone());
            case NEW_VERSION -> tr("When {0} gets a new version", when.value());
        };
    }

    static String kind(Timing.Kind kind) {
        return switch (kind) {
            case ONCE -> tr("Once");
            case EVERY -> tr("At an interval");
            case CRON -> tr("By a cron expression");
            case MONTH_END -> tr("On the last day of each month");
            case NEW_VERSION -> tr("When a table gets a new version");
        };
    }

    static String missed(ScheduleDefinition.Missed policy) {
        return switch (policy) {
            case LATEST -> tr("Run once, for the latest");
            case ALL -> tr("Run each, in order");
            case SKIP -> tr("Run none of them");
        };
    }

    static String overlap(ScheduleDefinition.Overlap policy) {
        return switch (policy) {
            case WAIT -> tr("Wait for it to end");
            case SKIP -> tr("Skip this time");
            case ALLOW -> tr("Run beside it");
        };
    }

    static String priority(Priority priority) {
        return switch (priority) {
            case LOW -> tr("Low");
            case NORMAL -> tr("Normal");
            case HIGH -> tr("High");
        };
    }

    static String cause(FiringInfo.Cause cause) {
        return switch (cause) {
            case TIME -> tr("Its time");
            case VERSION -> tr("New version");
            case REQUEST -> tr("On request");
            case BACKFILL -> tr("Backfill");
        };
    }

    static Component state(FiringInfo firing) {
        return switch (firing.state()) {
            case WAITING -> Markup.span("badge", firing.retryAt() == null ? tr("Waiting") : tr("Waiting to retry"));
            case SUBMITTED -> Markup.span("badge running", tr("Under way"));
            case SUCCEEDED -> Cells.state(RunState.SUCCEEDED);
            case FAILED -> Cells.state(RunState.FAILED);
            case CANCELLED -> Cells.state(RunState.CANCELLED);
            case SKIPPED -> Markup.span("badge", tr("Skipped"));
            case MISSED -> Markup.span("badge cancelled", tr("Missed"));
        };
    }

    static Component run(@Nullable Long run) {
        return run == null ? new Span() : Markup.link(Addresses.run(run), tr("Run {0}", run));
    }

    /** On the schedule's wall clock, and not the reader's. */
    static String time(Instant time, ZoneId zone) {
        return DateTimeFormatter.ofPattern(
                        "EEE uuuu-MM-dd HH:mm z",
                        Locale.forLanguageTag(Language.current().tag()))
                .format(time.atZone(zone));
    }

    static String arguments(Map<String, String> arguments) {
        return arguments.entrySet().stream()
                .map(value -> value.getKey() + " = " + value.getValue())
                .collect(joining(", "));
    }

    /** Each with the values that its run gets. */
    static Component times(List<Occurrence> times, String zone) {
        HtmlContainer list = new HtmlContainer("ol");
        list.addClassName("due-times");
        times.forEach(due -> list.add(new HtmlContainer(
                "li", new Span(time(due.due(), ZoneId.of(zone))), Markup.span("muted", arguments(due.arguments())))));
        return list;
    }
}
