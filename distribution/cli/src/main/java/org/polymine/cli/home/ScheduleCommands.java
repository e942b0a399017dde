package org.polymine.cli.home;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.service.catalog.Titles;
import org.polymine.service.run.Priority;
import org.polymine.service.schedule.BackfillPlan;
import org.polymine.service.schedule.FiringInfo;
import org.polymine.service.schedule.Occurrence;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.ScheduleInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run a home's tasks by themselves. Only a server fires schedules.")
public final class ScheduleCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public ScheduleCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Add a schedule, or set all of one anew, and print its next times.", sortOptions = false)
    void save(
            @Parameters(paramLabel = "NAME", description = "The schedule.") String name,
            @Mixin ScheduleOptions options,
            @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            show(
                    Json.read(
                            client.sendText("PUT", path(name), Json.write(options.definition(name))),
                            ScheduleInfo.class),
                    output);
        }
    }

    @Command(description = "List the schedules.")
    void list(
            @Option(names = "--task", paramLabel = "NAME", description = "Only those of this task.") @Nullable
                    String task,
            @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(new Listing<>(client.list(
                            new Query("schedules").with("task", task).toString(), ScheduleInfo.class))
                    .text("name", ScheduleInfo::name)
                    .text("task", schedule -> schedule.definition().task())
                    .text("when", schedule -> when(schedule.definition()))
                    .text("zone", schedule -> schedule.definition().zone())
                    .text("paused", ScheduleInfo::paused)
                    .text(
                            "next",
                            schedule -> schedule.next().isEmpty()
                                    ? null
                                    : local(schedule.next().get(0).due(), schedule))
                    .text(
                            "last",
                            schedule -> schedule.last() == null
                                    ? null
                                    : word(schedule.last().state()))
                    .table());
        }
    }

    @Command(description = "Print a schedule's next five times.")
    void show(@Parameters(paramLabel = "NAME", description = "The schedule.") String name, @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            show(client.get(path(name), ScheduleInfo.class), output);
        }
    }

    @Command(description = "List the occasions on which a schedule was due, newest first.")
    void history(@Parameters(paramLabel = "NAME", description = "The schedule.") String name, @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            ScheduleInfo schedule = client.get(path(name), ScheduleInfo.class);
            output.print(new Listing<>(client.list(path(name) + "/history", FiringInfo.class))
                    .text("due", firing -> local(firing.due(), schedule))
                    .text("cause", firing -> word(firing.cause()))
                    .text("state", firing -> word(firing.state()))
                    .text("run", FiringInfo::run)
                    .number("attempts", FiringInfo::attempts)
                    .text("note", FiringInfo::note)
                    .table());
        }
    }

    @Command(description = "Pause a schedule. What falls due meanwhile is never run.")
    void pause(@Parameters(paramLabel = "NAME", description = "The schedule.") String name) throws IOException {
        change("POST", path(name) + "/pause", "Paused the schedule " + name + ".");
    }

    @Command(description = "Let a paused schedule go on from now.")
    void resume(@Parameters(paramLabel = "NAME", description = "The schedule.") String name) throws IOException {
        change("POST", path(name) + "/resume", "Resumed the schedule " + name + ".");
    }

    @Command(description = "Make a schedule due now, once.")
    void fire(@Parameters(paramLabel = "NAME", description = "The schedule.") String name) throws IOException {
        change("POST", path(name) + "/fire", "The schedule " + name + " is due. The home's server will queue its run.");
    }

    @Command(description = "Delete a schedule and its history. Its runs stay.")
    void delete(@Parameters(paramLabel = "NAME", description = "The schedule.") String name) throws IOException {
        change("DELETE", path(name), "Deleted the schedule " + name + ".");
    }

    @Command(description = "Run the task for the past days on which a schedule was due, in order.", sortOptions = false)
    void backfill(
            @Parameters(paramLabel = "NAME", description = "The schedule.") String name,
            @Option(
                            names = "--from",
                            paramLabel = "DAY",
                            required = true,
                            description = "The first day, such as 2026-01-31.")
                    String from,
            @Option(names = "--to", paramLabel = "DAY", required = true, description = "The last day.") String to,
            @Option(names = "--dry-run", description = "Only list the runs.") boolean dryRun,
            @Option(
                            names = "--priority",
                            paramLabel = "LEVEL",
                            defaultValue = "low",
                            description = "low (the default), normal or high.")
                    Priority priority,
            @Option(names = "--force", description = "Go on though a step would replace or repeat other periods' rows.")
                    boolean force,
            @Mixin Output output)
            throws IOException {
        Query range = new Query(path(name) + "/backfill").with("from", from).with("to", to);
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            BackfillPlan plan = dryRun
                    ? client.get(range.toString(), BackfillPlan.class)
                    : client.post(
                            range.with("priority", priority.id())
                                    .with("force", force)
                                    .toString(),
                            null,
                            BackfillPlan.class);
            output.print(times(plan.runs(), client.get(path(name), ScheduleInfo.class)));
            Terminal.notes(plan.warnings());
            Terminal.say(
                    dryRun
                            ? "Nothing was started."
                            : "The home's server will run them one at a time. See: polymine schedule history " + name);
        }
    }

    @Command(name = "stop-backfill", description = "Drop what a backfill has not yet queued.")
    void stopBackfill(@Parameters(paramLabel = "NAME", description = "The schedule.") String name) throws IOException {
        change("DELETE", path(name) + "/backfill", "Stopped the backfill of " + name + ".");
    }

    private void change(String method, String path, String done) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text(method, path, null);
            Terminal.say(done);
        }
    }

    private static void show(ScheduleInfo schedule, Output output) throws IOException {
        ScheduleDefinition definition = schedule.definition();
        Terminal.say("The schedule " + schedule.name() + " runs " + definition.task() + " " + when(definition) + ", in "
                + definition.zone() + (schedule.paused() ? ", but is paused." : ", while a server runs on this home."));
        if (!schedule.next().isEmpty()) {
            output.print(times(schedule.next(), schedule));
        }
    }

    private static Table times(List<Occurrence> times, ScheduleInfo schedule) {
        return new Listing<>(times)
                .text("due", time -> local(time.due(), schedule))
                .text(
                        "arguments",
                        time -> time.arguments().entrySet().stream()
                                .map(Object::toString)
                                .collect(joining(" ")))
                .table();
    }

    private static String when(ScheduleDefinition schedule) {
        String value = schedule.when().value();
        return switch (schedule.when().kind()) {
            case ONCE -> "once at " + value;
            case EVERY -> "every " + value;
            case CRON -> "by cron " + value;
            case MONTH_END -> "at " + value + " on each month's last day";
            case NEW_VERSION -> "at each new version of " + value;
        };
    }

    private static String local(Instant time, ScheduleInfo schedule) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.truncatedTo(ChronoUnit.SECONDS)
                .atZone(ZoneId.of(schedule.definition().zone())));
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String path(String name) {
        return "schedules/" + HomeClient.escaped(Titles.checked("a schedule", name));
    }
}
