package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.cli.terminal.Setting;
import org.polymine.service.run.Priority;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.Timing;
import picocli.CommandLine.Option;

/** All of a schedule but its name. */
final class ScheduleOptions {
    private static final ScheduleDefinition USUAL = ScheduleDefinition.of("");

    @Option(
            names = "--task",
            paramLabel = "NAME",
            description = "The task to run (default: the one of the schedule's name).")
    @Nullable
    String task;

    @Option(names = "--once", paramLabel = "TIME", description = "Such as '2027-03-01 06:00'.")
    @Nullable
    String once;

    @Option(names = "--every", paramLabel = "INTERVAL", description = "Such as 15m, 6h, 1d or 2w.")
    @Nullable
    String every;

    @Option(
            names = "--start",
            paramLabel = "TIME",
            description = "With --every, the time from which it counts (default: now).")
    @Nullable
    String start;

    @Option(names = "--cron", paramLabel = "EXPRESSION", description = "Such as '30 6 * * MON-FRI'.")
    @Nullable
    String cron;

    @Option(names = "--month-end", paramLabel = "HH:MM", description = "At this time on each month's last day.")
    @Nullable
    String monthEnd;

    @Option(names = "--new-version-of", paramLabel = "TABLE", description = "Whenever this table gets a new version.")
    @Nullable
    String table;

    @Option(names = "--zone", paramLabel = "ZONE", description = "Such as Europe/Paris (default: UTC).")
    String zone = USUAL.zone();

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=VALUE",
            converter = Setting.OfParameter.class,
            description = "A value for one of the task's parameters. Words such as last-month count from the due day.")
    List<Setting> params = new ArrayList<>();

    @Option(names = "--priority", paramLabel = "LEVEL", description = "low, normal (the default) or high.")
    Priority priority = USUAL.priority();

    @Option(
            names = "--missed",
            paramLabel = "POLICY",
            description = "Of the times that passed with no server, run the latest (the default) or all, or skip them.")
    ScheduleDefinition.Missed missed = USUAL.missed();

    @Option(
            names = "--overlap",
            paramLabel = "POLICY",
            description = "While the last run goes on: wait (the default), skip, or allow another.")
    ScheduleDefinition.Overlap overlap = USUAL.overlap();

    @Option(names = "--retries", paramLabel = "N", description = "How often a failed run is tried again (default: 0).")
    int retries;

    @Option(names = "--retry-delay", paramLabel = "TIME", description = "The wait before a retry (default: 5m).")
    String retryDelay = USUAL.retryDelay();

    @Option(names = "--description", paramLabel = "TEXT", description = "What it is for.")
    String description = "";

    ScheduleDefinition definition(String name) {
        Map<String, String> arguments = new LinkedHashMap<>();
        params.forEach(param -> arguments.put(param.name(), param.value()));
        return new ScheduleDefinition(
                name,
                description,
                requireNonNullElse(task, name),
                new Timing(once, every, start, cron, monthEnd, table),
                zone,
                arguments,
                priority,
                missed,
                overlap,
                retries,
                retryDelay);
    }
}
