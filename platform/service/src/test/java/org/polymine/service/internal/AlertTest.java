package org.polymine.service.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Deviations;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.drift.TrainingProfile;
import org.polymine.engine.json.Json;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.task.TaskReader;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.task.TaskRevision;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.alert.Alerts;
import org.polymine.service.internal.result.Summary;
import org.polymine.service.internal.task.Pins;
import org.polymine.service.run.Priority;
import org.polymine.service.schedule.ScheduleDefinition;

class AlertTest extends AutomationTestBase {
    private static final String STEPS =
            "{in: {source: rows}, model: {mine: c45, data: in}, quality: {evaluate: c45, data: in}, scores: {apply: model, data: in}}";

    private void task(String name) {
        home.catalog().importProject(OWNER, "{format: 1, tasks: ['{name: " + name + ", steps: " + STEPS + "}']}", true);
    }

    private void rule(String name, String condition) {
        automation.alertRules.save(
                OWNER, json("{'name': '" + name + "', 'when': {" + condition + "}}", AlertRuleDefinition.class));
    }

    private Run queue(String task) {
        return storage().metadata().call(metadata -> {
            TaskRevision revision = metadata.tasks().latest(task).orElseThrow();
            Pins pins = new Pins(TaskReader.read(revision.document()), Map.of(), Map.of(), Map.of(), null);
            return metadata.runs()
                    .queue(
                            revision,
                            Run.Purpose.REAL,
                            null,
                            new Run.Terms(0, null, null, false, null),
                            Json.write(pins),
                            "{}",
                            "1",
                            OWNER.name());
        });
    }

    private Path store(Run run, String step, String kind, Map<String, Number> figures, Part... parts)
            throws IOException {
        Path result = storage().folders().results(run.number()).resolve(step);
        StoredResult.write(
                new Outcome("c45", figures, List.of(), null, List.of(parts)),
                result,
                storage().warehouse(),
                rows -> rows);
        storage()
                .metadata()
                .run(metadata ->
                        metadata.results().add(run, step, kind, "c45", step, Json.write(new Summary(figures))));
        return result;
    }

    private static Table ages(DoubleStream values) {
        return new Table(Schema.of(Field.of("age", FieldType.NUMERIC)), List.of(new Column.Numeric(values.toArray())));
    }

    @Test
    void aFailureAlertsWithNoRuleAndAgainOnlyWhenItHasChangedOrCleared() {
        task("failing");
        for (String reason : List.of("3 rows are wrong.", "1,250 rows are wrong.", "The disk is full.")) {
            end(queue("failing").number(), Run.State.FAILED, reason);
        }
        end(queue("failing").number(), Run.State.CANCELLED, null);
        assertThat(unread())
                .map(alert -> alert.occurrences() + " " + (alert.closed() == null))
                .containsExactly("2 false", "1 true");

        succeed(queue("failing").number());
        end(queue("failing").number(), Run.State.FAILED, "The disk is full.");
        assertThat(unread()).hasSize(3);

        assertThat(automation.alerts.acknowledge(OWNER, unread().get(0).id()).acknowledgedBy())
                .isEqualTo(OWNER.name());
        assertThat(automation.alerts.count(OWNER, Alerts.Filter.UNREAD)).isEqualTo(2);
    }

    @Test
    void aFigureAlertsOnceWhileItIsOutOfBounds() throws IOException {
        task("scored");
        rule("low", "'kind': 'figure', 'task': 'Scored', 'figure': 'AUC', 'below': 0.7");
        for (double auc : new double[] {0.7, 0.69999, 0.6, 0.8, 0.5}) {
            Run run = queue("scored");
            store(run, "quality", "evaluate", Map.of("auc", auc));
            succeed(run.number());
        }
        assertThat(unread())
                .map(alert -> alert.message().replaceFirst(".* has ", ""))
                .containsExactly("AUC 0.69999, which is below 0.7.", "AUC 0.5, which is below 0.7.");

        Run without = queue("scored");
        store(without, "quality", "evaluate", Map.of("rmse", 1));
        succeed(without.number());
        assertThat(unread().get(2).title()).isEqualTo("The alert rule low cannot be checked");
        assertThat(unread().get(2).message()).endsWith("has no figure 'AUC'. It has rmse.");
    }

    @Test
    void aSoundPastPeriodDoesNotCloseThePresentOnesAlert() throws IOException {
        load("past_rows", "x,y\n1,a\n");
        home.tasks()
                .save(
                        OWNER,
                        "{name: past, parameters: {day: {type: date, default: today}}, steps: {in: {source: past_rows},"
                                + " quality: {check: in, rules: [{column: x, is: present}]}}}");
        rule("past", "'kind': 'figure', 'task': 'past', 'figure': 'auc', 'below': 0.7");
        automation.schedules.save(
                OWNER, json("{'task': 'past', 'when': {'cron': '@yearly'}}", ScheduleDefinition.class));
        Run present = queue("past");
        store(present, "quality", "evaluate", Map.of("auc", 0.5));
        succeed(present.number());

        LocalDate day = LocalDate.parse("2026-01-01");
        automation.schedules.backfill(OWNER, "past", day, day, Priority.LOW, false);
        rounds();
        long number = lastRun("past");
        store(
                storage()
                        .metadata()
                        .call(metadata -> metadata.runs().find(number))
                        .orElseThrow(),
                "quality",
                "evaluate",
                Map.of("auc", 0.9));
        succeed(number);
        assertThat(unread()).singleElement().matches(alert -> alert.closed() == null && alert.occurrences() == 1);
    }

    @Test
    void anOutlierIsNewsOnceWhateverItsScoreOrItsCompany() throws IOException {
        task("watchful");
        rule("odd", "'kind': 'rows', 'task': 'watchful', 'step': 'scores'");
        Schema schema = Schema.of(Field.of("case", FieldType.WHOLE).withRole(Role.ID), Deviations.SCORE);
        for (long[] cases : new long[][] {{1, 2}, {2}, {3, 2}, {1, 3}}) {
            Run run = queue("watchful");
            Table outliers = new Table(
                    schema,
                    List.of(
                            new Column.Whole(cases),
                            new Column.Numeric(Arrays.stream(cases)
                                    .mapToDouble(id -> id + (double) run.number())
                                    .toArray())));
            store(
                    run,
                    "scores",
                    "apply",
                    Map.of(),
                    new Part("rows", Form.TABLE, ages(DoubleStream.of(1))),
                    new Part("outliers", Form.TABLE, outliers));
            succeed(run.number());
        }

        assertThat(unread())
                .map(alert -> alert.occurrences() + " " + alert.title()
                        + alert.message().replaceFirst(".* has", ":"))
                .containsExactly(
                        "2 watchful found 2 outliers: 2 rows.",
                        "2 watchful found 2 outliers: 2 rows. 1 of them is new.");
    }

    @Test
    void rowsAlertWhenTheyAreOthers() throws IOException {
        task("audit");
        rule("cases", "'kind': 'rows', 'task': 'audit', 'step': 'scores'");
        for (double[] found : new double[][] {{}, {1, 2}, {1, 2}, {1, 3}}) {
            Run run = queue("audit");
            store(run, "scores", "apply", Map.of(), new Part("rows", Form.TABLE, ages(Arrays.stream(found))));
            succeed(run.number());
        }
        assertThat(unread()).map(AlertInfo::occurrences).containsExactly(2, 1);
        automation.alerts.markAllRead(OWNER);

        load("suspects", "id\n7\n");
        rule("suspects", "'kind': 'rows', 'table': 'suspects'");
        rounds();
        load("suspects", "id\n7\n");
        rounds();
        append("suspects", "id\n8\n");
        rounds();
        assertThat(unread()).map(AlertInfo::title).containsExactly("suspects has 1 row", "suspects has 2 rows");
    }

    @Test
    void driftNamesItsColumn() throws IOException {
        task("drifting");
        rule("drift", "'kind': 'drift', 'task': 'drifting'");
        Random random = new Random(1);
        Table trained = ages(random.doubles(1000, 20, 60));
        Pipeline model = new Pipeline(List.of(
                new Clusters(List.of(new Clusters.Axis(trained.schema().field("age"), 0, 1, 1)), List.of())));
        for (int youngest : List.of(20, 40, 45)) {
            Run run = queue("drifting");
            TrainingProfile.of(model, trained).write(store(run, "model", "mine", Map.of()));
            store(
                    run,
                    "scores",
                    "apply",
                    Map.of(),
                    new Part("rows", Form.TABLE, ages(random.doubles(100, youngest, 60))));
            succeed(run.number());
        }
        assertThat(unread())
                .map(alert -> alert.title() + " " + alert.occurrences())
                .containsExactly("Inputs of drifting have drifted: age 2");
    }

    @Test
    void aFeedAlertsAtItsDeadlineAndClosesWhenItComes() {
        Instant deadline = load("feed", "id\n1\n").created().plus(Duration.ofHours(26));
        rule("late", "'kind': 'feed', 'table': 'feed', 'within': '26h'");
        now = deadline.minusMillis(1);
        assertThat(automation.watch.round()).contains(deadline);
        assertThat(unread()).isEmpty();

        after(Duration.ofMillis(1));
        assertThat(unread()).map(AlertInfo::title).containsExactly("No new data in feed");
        append("feed", "id\n2\n");
        rounds();
        assertThat(unread()).map(AlertInfo::closed).containsExactly(deadline);

        after(Duration.ofDays(2));
        after(Duration.ofDays(2));
        assertThat(unread()).hasSize(2);
    }

    @Test
    void refusesARuleThatCouldNeverHold() {
        task("ruled");
        Map.of(
                        "'kind': 'figure', 'task': 'ruled', 'figure': 'auc'", "Give a number",
                        "'kind': 'figure', 'task': 'ruled', 'figure': 'auc', 'below': 2, 'above': 1", "Swap the bounds",
                        "'kind': 'drift', 'task': 'ruled', 'step': 'model'",
                                "no apply step called 'model'. It has scores.",
                        "'kind': 'drift', 'task': 'ruled', 'below': 1", "takes no 'below'",
                        "'kind': 'feed', 'table': 'none', 'within': '1d'", "no table 'none'",
                        "'kind': 'rows', 'task': 'ruled'", "needs 'step'",
                        "'task': 'ruled'", "Say what the rule watches for")
                .forEach((condition, why) ->
                        assertThatThrownBy(() -> rule("wrong", condition)).hasMessageContaining(why));
    }
}
