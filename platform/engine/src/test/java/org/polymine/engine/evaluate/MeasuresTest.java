package org.polymine.engine.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.engine.Fixtures.column;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Dataset;
import org.polymine.api.Link;
import org.polymine.api.MiningFunction;
import org.polymine.api.Network;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.mine.Scoring;
import org.polymine.engine.result.Outcome;

class MeasuresTest {
    private static final Algorithm<?> STUMP = Fixtures.classifier("stump", Fixtures::stump);
    private static final Goal MISSES_COST_FIVE = new Goal(null, Map.of("bad", Map.of("good", 5.0)), null);

    /** Of 100 rows in each band, 5, 30 and 70 are bad. */
    private static final Table LOANS = Fixtures.table(
            "band,noise,class:target",
            IntStream.range(0, 300)
                    .mapToObj(row -> "abc".charAt(row / 100) + "," + row % 7
                            + (row % 100 < new int[] {5, 30, 70}[row / 100] ? ",bad" : ",good"))
                    .toArray(String[]::new));

    private static Outcome evaluate(Algorithm<?> method, Table data, Table test, Goal goal, boolean explain) {
        return Evaluation.evaluate(
                Fixtures.learner(method),
                data,
                new Evaluation.Terms(new Validation.TestData("test"), goal, explain),
                name -> test,
                Fixtures.context());
    }

    private static void assertNear(List<Object> found, double... expected) {
        assertThat(found.stream().mapToDouble(value -> (Double) value).toArray())
                .containsExactly(expected, within(1e-12));
    }

    @Test
    void measuresOfClassesBesideTheBaseline() {
        Dataset measures =
                evaluate(STUMP, LOANS, LOANS, Goal.NONE, false).part("measures").table();
        double entropy = DoubleStream.of(0.05, 0.95, 0.3, 0.7, 0.7, 0.3)
                .map(share -> -share * Math.log(share) / 3)
                .sum();
        double chance = (105.0 * 100 + 195 * 200) / 90_000;
        assertThat(column(measures, "measure"))
                .containsExactly("accuracy", "auc", "kappa", "precision", "recall", "f1", "log_loss");
        assertNear(
                column(measures, "value"),
                235.0 / 300,
                (70 * (165 + 15) + 30 * (95 + 35) + 5 * 47.5) / (105 * 195),
                (235.0 / 300 - chance) / (1 - chance),
                0.7,
                70.0 / 105,
                140.0 / 205,
                entropy);
        assertThat(column(measures, "baseline").subList(0, 5)).containsExactly(0.65, 0.5, 0.0, null, 0.0);
        assertThat(column(measures, "class").get(3)).isEqualTo("bad");
    }

    @Test
    void curvesTakeEqualScoresTogether() {
        Outcome outcome = evaluate(STUMP, LOANS, LOANS, Goal.NONE, false);
        assertNear(column(outcome.part("precision_recall").table(), "precision"), 0.7, 0.5, 0.35);
        assertNear(column(outcome.part("calibration").table(), "observed"), 0.05, 0.3, 0.7);
        assertNear(column(outcome.part("calibration").table(), "predicted"), 0.05, 0.3, 0.7);
        List<Object> lifts = column(outcome.part("gains").table(), "lift");
        assertNear(List.of(lifts.get(0), lifts.get(9), lifts.get(19)), 2, 85.0 / 105 / 0.5, 1);
    }

    @Test
    void costsMoveTheCutoffAndTheBaseline() {
        Outcome outcome = evaluate(STUMP, LOANS, LOANS, MISSES_COST_FIVE, false);
        assertThat(outcome.summary().get("cost").doubleValue()).isCloseTo((5 * 5 + 70 + 30) / 300.0, within(1e-12));
        assertThat(outcome.summary().get("baseline_cost").doubleValue()).isCloseTo(0.65, within(1e-12));
        assertThat((Double) column(outcome.part("folds").table(), "cutoff").get(0))
                .isStrictlyBetween(0.05, 0.3);
    }

    @Test
    void theCutoffDoesNotDependOnTheRowsThatReportIt() {
        Table contrary = Fixtures.table("band,noise,class", "a,1,bad", "a,1,bad", "c,1,good", "b,1,good");
        assertThat(column(
                        evaluate(STUMP, LOANS, contrary, MISSES_COST_FIVE, false)
                                .part("folds")
                                .table(),
                        "cutoff"))
                .isEqualTo(column(
                        evaluate(STUMP, LOANS, LOANS, MISSES_COST_FIVE, false)
                                .part("folds")
                                .table(),
                        "cutoff"));
    }

    @Test
    void theCutoffTravelsWithTheModel() {
        Outcome mined = Mining.mine(Fixtures.learner(STUMP), LOANS, MISSES_COST_FIVE, Fixtures.context());
        Outcome scored = Scoring.apply(
                mined,
                Fixtures.library(),
                Fixtures.table("band", "a", "b"),
                new Scoring.Extras(1, "risk@2"),
                Fixtures.context());
        Dataset rows = scored.part("rows").table();
        assertThat(column(rows, "prediction")).containsExactly("good", "bad");
        assertThat(column(rows, "reason_1")).containsExactly("band = a", "band = b");
        assertThat(column(rows, "model_version")).containsOnly("risk@2");
    }

    @Test
    void measuresOfNumbers() {
        Algorithm<?> twice = Fixtures.algorithm(
                "twice",
                MiningFunction.REGRESSION,
                Set.of(Capability.NUMERIC_INPUTS),
                (input, context) -> Result.of(
                        "line",
                        new Network(
                                input.schema().withRole(Role.INPUT),
                                input.schema().target().orElseThrow(),
                                List.of(new Network.Scaled(0, 0, 1, 0)),
                                List.of(new Network.Layer(
                                        Network.Activation.IDENTITY, List.of(Network.Unit.dense(0, 2)))),
                                Link.IDENTITY)));
        Outcome outcome = evaluate(
                twice,
                Fixtures.table("x,y:target", "1,1", "2,5"),
                Fixtures.table("x,y", "1,3", "2,4", "4,5"),
                Goal.NONE,
                true);

        assertNear(column(outcome.part("measures").table(), "value"), Math.sqrt(10.0 / 3), 4.0 / 3, 1 - 10.0 / 2);
        assertNear(column(outcome.part("measures").table(), "baseline"), Math.sqrt(5.0 / 3), 1, 1 - 5.0 / 2);
        assertNear(column(outcome.part("residuals").table(), "residual"), 1, 0, -3);
        assertNear(column(outcome.part("sensitivity").table(), "prediction"), 2, 4);
    }

    @Test
    void onlyWhatTheModelReadsIsImportant() {
        Outcome outcome = evaluate(STUMP, LOANS, LOANS, Goal.NONE, true);
        assertThat(column(outcome.part("importance").table(), "column")).containsExactly("band", "noise");
        List<Object> losses = column(outcome.part("importance").table(), "auc_loss");
        assertThat((Double) losses.get(0)).isBetween(0.2, 0.45);
        assertThat(losses.get(1)).isEqualTo(0.0);
        assertNear(column(outcome.part("sensitivity").table(), "prediction").subList(0, 3), 0.05, 0.3, 0.7);
    }

    @Test
    void aRisingRateIsNotTakenForSkillAtRanking() {
        Table rising = Fixtures.table(
                "month,band,class:target",
                IntStream.range(0, 400)
                        .mapToObj(row -> row / 100 + ",a," + (row % 100 < 2 + row / 100 * 15 ? "bad" : "good"))
                        .toArray(String[]::new));
        Outcome outcome = Evaluation.evaluate(
                Fixtures.learner(STUMP),
                rising,
                new Evaluation.Terms(new Validation.TimeOrdered("month", 3)),
                name -> rising,
                Fixtures.context());
        assertThat(outcome.summary()).containsEntry("auc", 0.5);
        assertThat(column(outcome.part("gains").table(), "lift"))
                .allSatisfy(lift -> assertThat((Double) lift).isCloseTo(1, within(1e-12)));
        assertThat(outcome.part("calibration").table().rowCount()).isEqualTo(3);
    }

    @Test
    void refusesAClassThatIsNotThere() {
        assertThatThrownBy(() -> evaluate(STUMP, LOANS, LOANS, new Goal("awful", Map.of(), null), false))
                .hasMessageContainingAll("'awful'", "bad, good");
    }
}
