package org.polymine.plugin.lagwindows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Link;
import org.polymine.api.MiningFunction;
import org.polymine.api.Network;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.evaluate.Evaluation;
import org.polymine.engine.evaluate.Goal;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.input.Roles;
import org.polymine.engine.method.Recipe;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.mine.MethodContext;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.table.TableBuilder;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.series.Signals;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class LagWindowsTest extends ConformanceKit {
    private static final List<double[]> TWO =
            List.of(new double[] {1, 2, 4, 8, 16, 32}, new double[] {10, 20, 30, 40, 50, 60});

    @Override
    protected Optional<Table> specimen(int rows) {
        // A key names a series, and is no category: a new one has a past of its own among the rows.
        Table two = Signals.keyed(List.of(Signals.walk(rows / 8, 1), Signals.walk(rows / 8, 2)));
        return Optional.of(Roles.assign(two, Map.of("key", Role.ID)));
    }

    @Override
    protected int manyRows() {
        return 600;
    }

    private Trial lagging() {
        return trial().role("y", Role.TARGET)
                .param("lags", "1-2")
                .param("windows", "3")
                .param("statistics", "mean, max");
    }

    private static List<List<Object>> features(List<Map<String, Object>> rows) {
        return rows.stream()
                .map(row -> Stream.of("y_lag_1", "y_lag_2", "y_mean_3", "y_max_3")
                        .map(row::get)
                        .toList())
                .toList();
    }

    @Test
    void looksBackInTimeWithinEachKeyWhateverTheOrderOfRows() {
        // The first series lacks its fourth month.
        Outcome mined = lagging().mine(Signals.keyed(TWO).select(new int[] {4, 9, 0, 8, 7, 6, 2, 1}));
        assertThat(features(Answers.part(mined, "rows")).subList(0, 3))
                .containsExactly(
                        Arrays.asList(null, 4.0, 3.0, 4.0),
                        Arrays.asList(30.0, 20.0, 20.0, 30.0),
                        Arrays.asList(null, null, null, null));
        assertThat(mined.warnings()).anyMatch(warning -> warning.contains("gap after 2000-03-01 for 's0'"));
    }

    @Test
    void findsThePastOfNextPeriodsRowsInTheModel() {
        Trial trial = lagging();
        Table all = Signals.keyed(TWO);
        Outcome mined = trial.mine(all.select(new int[] {0, 1, 2, 3, 4, 6, 7, 8, 9, 10}));
        Table next = new Table(
                        new Schema(all.schema().fields().subList(0, 2)),
                        all.columns().subList(0, 2))
                .select(new int[] {11, 5});
        assertThat(features(Answers.scores(trial, mined, next)))
                .containsExactly(List.of(50.0, 40.0, 40.0, 50.0), List.of(16.0, 8.0, 28.0 / 3, 16.0));
    }

    @Test
    void looksBackOnTheGivenRowsForANewKey() {
        Trial trial = lagging().param("by", "key");
        Outcome mined = trial.mine(Signals.keyed(TWO).select(new int[] {0, 1, 2}));
        assertThat(Answers.scores(trial, mined, Signals.keyed(TWO).select(new int[] {7, 8})))
                .extracting(row -> row.get("y_lag_1"))
                .containsExactly(null, 20.0);
    }

    @Test
    void usesNothingNewerThanItMay() {
        double[] values = Signals.walk(40, 1);
        double[] changed = IntStream.range(0, 40)
                .mapToDouble(at -> at < 28 ? values[at] : -1)
                .toArray();
        Function<double[], Map<String, Object>> row30 = series -> {
            Map<String, Object> row = Answers.part(trial().param("ahead", 3).mine(Signals.monthly(series)), "rows")
                    .get(30);
            row.remove("y");
            return row;
        };
        assertThat(row30.apply(changed))
                .isEqualTo(row30.apply(values))
                .containsEntry("y_lag_3", values[27])
                .containsEntry("y_lag_12", values[18]);
        assertThatThrownBy(() -> trial().param("ahead", 3).param("lags", "2").mine(Signals.monthly(values)))
                .hasMessageContaining("lags from 3");
    }

    @Test
    void refusesRepeatedTimesUnlessTheyAreAddedUp() {
        Table twice = Signals.monthly(1, 2, 4).select(new int[] {0, 1, 1, 2});
        assertThatThrownBy(() -> lagging().mine(twice)).hasMessageContaining("several values at 2000-02-01");
        assertThat(Answers.part(lagging().param("repeats", "sum").mine(twice), "rows"))
                .extracting(row -> row.get("y_lag_1"))
                .containsExactly(null, 1.0, 1.0, 4.0);
    }

    /** Predicts the value before, and records the latest that it learned from. */
    private record Naive(List<Double> latest) implements Algorithm<Naive.Params> {
        record Params() {}

        @Override
        public Descriptor descriptor() {
            return new Descriptor(
                    "naive",
                    "Naive",
                    "The value before.",
                    MiningFunction.REGRESSION,
                    Set.of(Capability.NUMERIC_INPUTS, Capability.MISSING_VALUES),
                    "None");
        }

        @Override
        public Class<Params> parameterType() {
            return Params.class;
        }

        @Override
        public Result run(Table input, Params params, Context context) {
            latest.add(Arrays.stream(input.quantity("y").toDoubles()).max().orElseThrow());
            return Result.of(
                    "network",
                    new Network(
                            List.of(input.schema().field("y_lag_1")),
                            input.schema().field("y"),
                            List.of(new Network.Scaled(0, 0, 1, 0)),
                            List.of(new Network.Layer(Network.Activation.IDENTITY, List.of(Network.Unit.dense(0, 1)))),
                            Link.IDENTITY));
        }
    }

    @Test
    void isEvaluatedOnLaterRowsEvenIfRandomFoldsAreAskedFor() {
        Naive naive = new Naive(new CopyOnWriteArrayList<>());
        try (Trial trial = new Trial(naive).prepare(new LagWindows()).role("y", Role.TARGET)) {
            Outcome outcome = trial.evaluate(
                    Signals.monthly(
                            IntStream.rangeClosed(1, 12).asDoubleStream().toArray()),
                    new Validation.CrossValidation(2, 1));
            assertThat(naive.latest()).containsExactlyInAnyOrder(4.0, 8.0);
            assertThat(outcome.summary()).containsEntry("rmse", 1.0);
        }
    }

    @Test
    void forecastsLaterStepsFromItsOwnPredictionsAndNamesLagsAsReasons() {
        try (Trial trial = new Trial(new Naive(new CopyOnWriteArrayList<>()))
                .prepare(new LagWindows())
                .role("y", Role.TARGET)) {
            Table all = Signals.keyed(TWO);
            Outcome mined = trial.mine(all.select(new int[] {0, 1, 2, 6, 7, 8}));
            // The third month of the first series is remembered, and must not give way to a prediction.
            Table next = new Table(
                            new Schema(all.schema().fields().subList(0, 2)),
                            all.columns().subList(0, 2))
                    .select(new int[] {11, 5, 4, 3, 2, 9, 10});
            Scorer scorer = new Scorer(
                    mined.requireModel(), "naive", id -> new LagWindows(), ((MethodContext) trial.context()).run());
            Table scores = scorer.score(next, 1, List.of());
            assertThat(scores.quantity("prediction").toDoubles()).containsExactly(30, 4, 4, 4, 2, 30, 30);
            assertThat(Trial.rows(scores).get(0).get("reason_1")).asString().startsWith("y_lag_1 = 30");
            assertThat(scorer.warnings()).singleElement().asString().contains("its predictions");
            scorer.predict(next.select(new int[] {0}));
            assertThat(scorer.warnings())
                    .anyMatch(warning -> warning.contains("For 1 row, some earlier values are unknown"));
        }
    }

    @Test
    void keepsRowsWithNoPastFromTheLearner() {
        Naive naive = new Naive(new CopyOnWriteArrayList<>());
        try (Trial trial = new Trial(naive).prepare(new LagWindows()).role("y", Role.TARGET)) {
            assertThat(trial.mine(Signals.monthly(9, 8, 7, 6, 5, 4, 3, 2, 1)).summary())
                    .containsEntry("training_rmse", 1.0);
            assertThat(naive.latest()).containsExactly(6.0);
        }
    }

    @Test
    void isExplainedAndEvaluatedOverQuartersThatAreSpelledBeforeTheirYears() {
        TableBuilder rows = new TableBuilder(Schema.of(
                Field.of("quarter", FieldType.TEXT).withRole(Role.TIME),
                Field.of("price", FieldType.NUMERIC),
                Field.of("y", FieldType.NUMERIC).withRole(Role.TARGET)));
        IntStream.range(0, 12)
                .forEach(at -> rows.text("Q" + (at % 4 + 1) + " " + (2020 + at / 4))
                        .number(at % 3)
                        .number(at + 1)
                        .endRow());
        Naive naive = new Naive(new CopyOnWriteArrayList<>());
        try (Trial trial = new Trial(naive)) {
            Learner learner = new Learner(
                    new Recipe("naive", Map.of(), List.of(new Recipe("lag-windows", Map.of(), List.of()))),
                    id -> id.equals("naive") ? naive : new LagWindows());
            Outcome outcome = Evaluation.evaluate(
                    learner,
                    rows.build(),
                    new Evaluation.Terms(new Validation.CrossValidation(2, 1), Goal.NONE, true),
                    name -> null,
                    ((MethodContext) trial.context()).run());
            assertThat(naive.latest()).containsExactlyInAnyOrder(4.0, 8.0);
            assertThat(Answers.part(outcome, "importance"))
                    .singleElement()
                    .extracting(row -> row.get("rmse_loss"))
                    .isEqualTo(0.0);
        }
    }

    @Test
    void findsTheKeysInAFirstFoldOfTwoTimes() {
        Outcome mined = lagging().mine(Signals.keyed(TWO).select(new int[] {0, 1, 6, 7}));
        assertThat(Answers.part(mined, "rows"))
                .extracting(row -> row.get("y_lag_1"))
                .containsExactly(null, 1.0, null, 10.0);
    }
}
