package org.polymine.service.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.polymine.metadata.run.Run;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.internal.schedule.Scheduler;
import org.polymine.service.run.Priority;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.ScheduleInfo;

class ScheduleTest extends AutomationTestBase {
    private static final String DAILY = "'when': {'cron': '0 6 * * *'}";

    @BeforeAll
    void loadRows() {
        load("rows", "id\n1\n");
    }

    private void task(String name) {
        task(name, ", period: {day: $day}");
    }

    private void task(String name, String publishing) {
        home.tasks()
                .save(
                        OWNER,
                        "{name: " + name
                                + ", parameters: {day: {type: date, default: today}}, steps: {in: {source: rows},"
                                + " out: {publish: in, as: " + name + "_out" + publishing + "}}}");
    }

    private ScheduleInfo schedule(String task, String settings) {
        task(task);
        return save(task, settings);
    }

    private ScheduleInfo save(String task, String settings) {
        return automation.schedules.save(
                OWNER, json("{'task': '" + task + "', " + settings + "}", ScheduleDefinition.class));
    }

    private List<String> days(String task) {
        return runs(task).stream().map(run -> run.arguments().get("day")).toList();
    }

    /** Newest first. */
    private List<String> history(String schedule) {
        return automation.schedules.history(OWNER, schedule, 0, 20).stream()
                .map(firing -> firing.state().name().toLowerCase(Locale.ROOT))
                .toList();
    }

    @Test
    void firesOnceAtItsTimeWithTheDayOfItsZoneAcrossARestart() throws IOException {
        ScheduleInfo saved =
                schedule("seoul", "'when': {'monthEnd': '06:00'}, 'zone': 'Asia/Seoul', 'priority': 'high'");
        assertThat(saved.next())
                .map(next -> next.arguments().get("day"))
                .containsExactly("2027-01-31", "2027-02-28", "2027-03-31", "2027-04-30", "2027-05-31");
        assertThat(automation.scheduler.round()).contains(Instant.parse("2027-01-30T21:00:00Z"));

        at("2027-01-30T20:59:59.999Z");
        assertThat(runs("seoul")).isEmpty();
        at("2027-01-30T21:00:00Z");
        restart();
        at("2027-01-30T20:00:00Z");
        at("2027-01-30T21:00:01Z");

        assertThat(runs("seoul"))
                .map(run -> List.of(run.schedule(), run.priority(), run.arguments()))
                .containsExactly(List.of("seoul", Priority.HIGH, Map.of("day", "2027-01-31")));
        succeed(lastRun("seoul"));
        assertThat(history("seoul")).containsExactly("succeeded");
    }

    @Test
    void aCrashJustAfterQueueingDoublesNothing() {
        schedule("crash", "'when': {'once': '2027-01-11 06:00'}");
        now = Instant.parse("2027-01-11T06:00:00Z");
        Scheduler dying = new Scheduler(storage(), home.rights(), clock, "1", () -> {
            throw new IllegalStateException("crash");
        });
        assertThatThrownBy(dying::round).hasMessage("crash");
        after(Duration.ofDays(3));

        assertThat(days("crash")).containsExactly("2027-01-11");
        assertThat(automation.schedules.get(OWNER, "crash").next()).isEmpty();
    }

    @Test
    void missedTimesFollowThePolicy() {
        schedule("latest", DAILY);
        schedule("all", DAILY + ", 'missed': 'all', 'overlap': 'skip'");
        schedule("none", DAILY + ", 'missed': 'skip'");
        at("2027-01-13T09:00:00Z");

        assertThat(days("latest")).containsExactly("2027-01-13");
        assertThat(history("latest")).containsExactly("submitted", "missed");
        assertThat(days("none")).isEmpty();
        assertThat(days("all")).containsExactly("2027-01-11");
        succeed(lastRun("all"));
        succeed(lastRun("all"));
        assertThat(days("all")).containsExactly("2027-01-11", "2027-01-12", "2027-01-13");
        at("2027-01-14T06:04:00Z");
        assertThat(days("none")).containsExactly("2027-01-14");
    }

    @Test
    void yearsOfMissedMinutesMakeOneRun() {
        schedule("often", "'when': {'cron': '* * * * *'}");
        at("2037-05-06T07:08:09Z");

        assertThat(days("often")).containsExactly("2037-05-06");
        assertThat(automation.schedules.get(OWNER, "often").last().due()).isEqualTo("2037-05-06T07:08:00Z");
    }

    @Test
    void overlapsFollowThePolicy() {
        for (String policy : List.of("wait", "skip", "allow")) {
            schedule(policy, "'when': {'every': '1h'}, 'overlap': '" + policy + "'");
        }
        for (int hour = 0; hour < 3; hour++) {
            after(Duration.ofHours(1));
        }
        assertThat(history("wait")).containsExactly("skipped", "waiting", "submitted");
        assertThat(history("skip")).containsExactly("skipped", "skipped", "submitted");
        assertThat(runs("allow")).hasSize(3);

        succeed(lastRun("wait"));
        assertThat(history("wait")).containsExactly("skipped", "submitted", "succeeded");
    }

    @Test
    void retriesKeepTheirDayAndOnlyTheLastFailureAlerts() {
        schedule("flaky", "'when': {'cron': '55 23 * * *'}, 'retries': 1, 'retryDelay': '10m'");
        at("2027-01-10T23:55:00Z");
        long first = lastRun("flaky");
        end(first, Run.State.FAILED, "No luck.");
        assertThat(unread()).isEmpty();
        assertThat(automation.scheduler.round()).contains(Instant.parse("2027-01-11T00:05:00Z"));

        after(Duration.ofMinutes(9));
        assertThat(runs("flaky")).hasSize(1);
        after(Duration.ofMinutes(1));
        assertThat(days("flaky")).containsExactly("2027-01-10", "2027-01-10");
        assertThat(runs("flaky").get(1).retryOf()).isEqualTo(first);

        end(lastRun("flaky"), Run.State.FAILED, "No luck.");
        after(Duration.ofHours(1));
        assertThat(history("flaky")).containsExactly("failed");
        assertThat(unread()).map(AlertInfo::run).containsExactly(lastRun("flaky"));
    }

    @Test
    void aFiringThatCannotBeQueuedIsRecordedAndAlerts() {
        schedule("unfit", DAILY + ", 'arguments': {'day': 'yesterday'}, 'retries': 1");
        home.tasks().save(OWNER, "{name: unfit, steps: {in: {source: rows}, out: {publish: in, as: unfit_out}}}");
        at("2027-01-11T06:00:00Z");
        assertThat(unread()).isEmpty();
        after(Duration.ofMinutes(5));

        assertThat(runs("unfit")).isEmpty();
        assertThat(automation.schedules.get(OWNER, "unfit").last().note())
                .contains("could not be queued", "no parameter 'day'");
        assertThat(unread()).map(AlertInfo::title).containsExactly("The schedule unfit could not run unfit");
    }

    @Test
    void aPauseDropsWhatFallsDueInIt() {
        schedule("resting", DAILY + ", 'missed': 'all'");
        assertThat(automation.schedules.setPaused(OWNER, "resting", true).next())
                .isEmpty();
        at("2027-01-13T09:00:00Z");
        automation.schedules.setPaused(OWNER, "resting", false);
        at("2027-01-14T06:00:00Z");

        assertThat(days("resting")).containsExactly("2027-01-14");
    }

    @Test
    void anEditKeepsTheIntervalsPhaseAndWhatIsDue() {
        schedule("edited", "'when': {'every': '1d'}");
        now = now.plus(Duration.ofHours(25));
        assertThat(save("edited", "'when': {'every': '1d'}, 'retries': 2")
                        .next()
                        .get(0)
                        .due())
                .isEqualTo("2027-01-12T12:00:00Z");
        rounds();

        assertThat(days("edited")).containsExactly("2027-01-11");
    }

    @Test
    void newVersionsFireOnceAndNeverInACircle() {
        load("ping_in", "id\n1\n");
        load("pong_in", "id\n1\n");
        schedule("ping", "'when': {'newVersionOf': 'PING_IN'}");
        schedule("pong", "'when': {'newVersionOf': 'pong_in'}");
        rounds();
        assertThat(runs("ping")).isEmpty();

        for (int lap = 1; lap <= 2; lap++) {
            append("ping_in", "id\n2\n");
            append("ping_in", "id\n3\n");
            rounds();
            publish("ping", "pong_in", "ping_in");
            publish("pong", "ping_in");

            assertThat(List.of(runs("ping").size(), runs("pong").size())).containsExactly(lap, lap);
        }
        assertThat(automation.schedules.history(OWNER, "ping", 0, 1).get(0).note())
                .endsWith("through ping, then pong.");
        assertThatThrownBy(() -> home.curation().delete(OWNER, "ping_in"))
                .hasMessageContaining("in use by schedule 'ping'");
    }

    private void publish(String task, String... tables) {
        long number = lastRun(task);
        for (String table : tables) {
            append(table, "id\n9\n");
            storage()
                    .metadata()
                    .run(metadata -> metadata.link(
                            metadata.runs().find(number).orElseThrow().id(),
                            metadata.tables().latest(table).orElseThrow().id(),
                            "out"));
        }
        succeed(number);
    }

    @Test
    void aBackfillRunsEachPeriodOnceInOrderBesideTheSchedule() {
        schedule("monthly", DAILY + ", 'arguments': {'day': 'end-of-last-month'}");
        LocalDate from = LocalDate.parse("2026-10-20");
        LocalDate to = LocalDate.parse("2027-01-10");
        assertThat(automation
                        .schedules
                        .previewBackfill(OWNER, "monthly", from, to)
                        .runs())
                .hasSize(4);
        assertThat(history("monthly")).isEmpty();

        automation.schedules.backfill(OWNER, "monthly", from, to, Priority.LOW, false);
        assertThatThrownBy(() -> automation.schedules.backfill(OWNER, "monthly", from, to, Priority.LOW, false))
                .hasMessageContaining("under way");
        rounds();
        end(lastRun("monthly"), Run.State.FAILED, "No luck.");
        long second = lastRun("monthly");
        at("2027-01-11T06:00:00Z");
        assertThat(automation.schedules.stopBackfill(OWNER, "monthly").backfillLeft())
                .isOne();
        succeed(second);

        assertThat(runs("monthly"))
                .map(run -> run.arguments().get("day") + " " + run.priority().id())
                .containsExactly("2026-09-30 low", "2026-10-31 low", "2026-12-31 normal");
    }

    @Test
    void aBackfillThatWouldDoHarmOrNothingIsRefused() {
        schedule("harm", DAILY);
        LocalDate day = LocalDate.parse("2027-01-05");
        assertThatThrownBy(() -> automation.schedules.previewBackfill(OWNER, "harm", day.minusYears(3), day))
                .hasMessageContaining("at most 1,000 runs");
        assertThatThrownBy(() -> automation.schedules.previewBackfill(OWNER, "harm", day, day.plusDays(6)))
                .hasMessageContaining("up to today");
        task("harm", ", period: {region: north}");
        assertThatThrownBy(() -> automation.schedules.backfill(OWNER, "harm", day, day, Priority.LOW, false))
                .hasMessageContaining("the same on every day");
        task("harm", "");
        assertThatThrownBy(() -> automation.schedules.backfill(OWNER, "harm", day, day, Priority.LOW, false))
                .hasMessageContaining("replaces all of 'harm_out'");
        save("harm", DAILY + ", 'arguments': {'day': '2020-01-01'}");
        assertThatThrownBy(() -> automation.schedules.previewBackfill(OWNER, "harm", day, day))
                .hasMessageContaining("Every run would be the same");
    }

    @Test
    void refusesWhatCouldNeverRun() {
        task("wrong");
        Map.of(
                        "'when': {'once': '2027-01-10 11:59'}",
                        "has passed: in UTC it is 2027-01-10 12:00",
                        "'when': {'cron': '0 0 31 4 *'}",
                        "No month has the day",
                        "'when': {'newVersionOf': 'nothing'}",
                        "no table 'nothing'",
                        "'when': {'cron': '0 0 * * *', 'every': '1d'}",
                        "exactly one way",
                        DAILY + ", 'arguments': {'day': 'soon'}",
                        "must be a date",
                        DAILY + ", 'name': 'a/b'",
                        "cannot name a schedule",
                        DAILY + ", 'retries': 11",
                        "from 0 to 10")
                .forEach((settings, why) ->
                        assertThatThrownBy(() -> save("wrong", settings)).hasMessageContaining(why));
        assertThat(automation.schedules.list(OWNER, "wrong")).isEmpty();
    }

    @Test
    void restsWithAnArchivedTaskAndGoesWithADeletedOne() {
        schedule("retired", DAILY);
        automation.alertRules.save(
                OWNER,
                json("{'name': 'r', 'when': {'kind': 'failure', 'task': 'retired'}}", AlertRuleDefinition.class));
        home.tasks().setArchived(OWNER, "retired", true);
        at("2027-01-11T06:00:00Z");
        assertThatThrownBy(() -> automation.schedules.setPaused(OWNER, "retired", false))
                .hasMessageContaining("archived");

        home.tasks().delete(OWNER, "retired");
        task("retired");
        at("2027-01-12T06:00:00Z");
        assertThat(runs("retired")).isEmpty();
        assertThat(automation.schedules.list(OWNER, "retired")).isEmpty();
        assertThat(automation.alertRules.list(OWNER, "retired")).isEmpty();
    }

    @Test
    void isInTheCatalogWithItsRuns() {
        schedule("listed", DAILY + ", 'description': 'Before breakfast'");
        automation.schedules.fire(OWNER, "listed");
        rounds();
        ObjectRef schedule = new ObjectRef(ObjectKind.SCHEDULE, "listed");

        assertThat(home.catalog().search(OWNER, "breakfast"))
                .map(CatalogEntry::object)
                .containsExactly(schedule);
        assertThat(home.catalog().lineage(OWNER, schedule).nodes())
                .map(CatalogEntry::object)
                .containsExactly(schedule, new ObjectRef(ObjectKind.RUN, Long.toString(lastRun("listed"))));
    }
}
