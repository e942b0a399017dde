package org.polymine.plugin.cart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Doubles;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.engine.evaluate.Validation;
import org.polymine.kernels.trees.Tables;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class CartTest extends ConformanceKit {
    private static final double GAP = Double.NaN;

    @Override
    protected Map<String, String> params() {
        return Map.of("folds", "3");
    }

    @Override
    protected int manyRows() {
        return 2_500;
    }

    private Trial unpruned() {
        return trial().param("prune", false);
    }

    private static List<Object> scoreCase(Trial trial, String name, String column) {
        return Tables.applied(
                trial,
                Tables.shared("cases/" + name + "/train.csv"),
                Tables.shared("cases/" + name + "/new.csv"),
                column);
    }

    @Test
    void aRowNumberIsNoPredictor() {
        Trial trial = trial().param("max-depth", 1).param("folds", 10).role("result", Role.TARGET);
        assertThat(trial.mine(Tables.shared("cases/id-column-leak/train.csv"))
                        .summary()
                        .get("training_accuracy")
                        .doubleValue())
                .isCloseTo(10.0 / 12, within(1e-12));
        assertThat(scoreCase(trial, "id-column-leak", "prediction")).containsExactly("pass", "fail");
    }

    @Test
    void aMissingOrUnseenValueStopsAtTheNode() {
        Trial trial = unpruned().role("grip", Role.TARGET);
        assertThat(scoreCase(trial, "pmml-missing-and-unseen", "p_good")).containsExactly(1.0, 0.0, 0.6, 0.6);
    }

    @Test
    void aValueAtTheMidpointGoesLow() {
        Trial trial = unpruned().role("band", Role.TARGET);
        assertThat(Tables.tree(trial, Tables.shared("cases/pmml-threshold-precision/train.csv"))
                        .nodes()
                        .get(0)
                        .split())
                .isEqualTo(new Tree.Threshold(0, 30000000.5));
        assertThat(scoreCase(trial, "pmml-threshold-precision", "prediction"))
                .containsExactly("low", "low", "high", "high");
    }

    /** The root's impurity is 0.420. Marital status and income tie at 0.300, and refund leaves 0.343. */
    @Test
    void ratesTheTextbooksTestsAndGivesATieToTheEarlierColumn() {
        Trial trial = unpruned().role("tid", Role.ID).role("cheat", Role.TARGET);
        Table table = Tables.shared("examples/tax_cheat.csv");
        Tree tree = Tables.tree(trial, table);
        assertThat(Tables.candidates(tree, 0)).containsExactly("marital 0.1200", "income_k 0.1200", "refund 0.0771");
        assertThat(tree.nodes().get(0).candidates().get(1).split()).isEqualTo(new Tree.Threshold(2, 97.5));
        assertThat(Tables.applied(trial, table, Tables.shared("examples/tax_cheat_score.csv"), "prediction"))
                .containsExactly("No");
    }

    @Test
    void gapsTakeTheBranchThatFitsThem() {
        Column values = new Column.Numeric(1, 2, 3, 4, GAP, GAP);
        assertThat(root(values, 0, 0, 1, 1, 0, 0).missingBranch()).isEqualTo(0);
        assertThat(root(values, 0, 0, 1, 1, 1, 1).missingBranch()).isEqualTo(1);
        Tree.Node knownOrNot = root(values, 0, 0, 0, 0, 1, 1);
        assertThat(knownOrNot.split()).isEqualTo(new Tree.ByRange(0, Doubles.of()));
        assertThat(knownOrNot.missingBranch()).isEqualTo(1);
    }

    private Tree.Node root(Column input, int... classes) {
        return Tables.tree(unpruned(), Tables.of(new Column.Nominal(classes), input))
                .nodes()
                .get(0);
    }

    @Test
    void keepsATestThatGainsNothingOnlyIfOneBelowItGains() {
        Column first = new Column.Numeric(0, 0, 1, 1);
        Column classes = new Column.Nominal(0, 1, 1, 0);
        assertThat(Tables.tree(unpruned(), Tables.of(classes, first, new Column.Numeric(0, 1, 0, 1)))
                        .nodes())
                .hasSize(7);
        assertThat(Tables.tree(unpruned(), Tables.of(classes, first)).nodes()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void prunesToTheSmallestSubtreeOfLeastCost(int classes) {
        Table table = Tables.noisy(300, classes, 1);
        Tree full = Tables.tree(unpruned(), table);
        for (double complexity : new double[] {0, 0.00037, 0.0041, 0.0077, 0.031, 1}) {
            Result result = trial().param("complexity", complexity).run(table);
            double rootError = error(full.nodes().get(0));
            double[] best = cheapest(full, 0, complexity * rootError);
            List<Tree.Node> leaves = result.find(Tree.class).orElseThrow().nodes().stream()
                    .filter(node -> node.split() == null)
                    .toList();
            assertThat(leaves).hasSize((int) best[1]);
            assertThat(leaves.stream().mapToDouble(CartTest::error).sum()).isCloseTo(best[0], within(1e-8));
            Map<String, Object> chosen = chosen(result);
            assertThat(chosen).containsEntry("leaves", (long) best[1]);
            assertThat((double) chosen.get("training_error")).isCloseTo(best[0] / 300, within(1e-8));
        }
    }

    private static Map<String, Object> chosen(Result result) {
        return Trial.rows(result.find(Report.class).orElseThrow().table()).stream()
                .filter(row -> row.get("chosen").equals("yes"))
                .findFirst()
                .orElseThrow();
    }

    /** The error and leaves of the best pruning of a subtree, by its definition. */
    private static double[] cheapest(Tree tree, int index, double price) {
        Tree.Node node = tree.nodes().get(index);
        double[] kept = new double[2];
        for (int child : node.children()) {
            double[] below = cheapest(tree, child, price);
            kept[0] += below[0];
            kept[1] += below[1];
        }
        boolean keep = node.split() != null && kept[0] + price * kept[1] < error(node) + price - 1e-11;
        return keep ? kept : new double[] {error(node), 1};
    }

    private static double error(Tree.Node node) {
        return node.estimate() == null
                ? node.weight() - Collections.max(node.classWeights())
                : node.weight() * Math.pow(node.estimate().deviation(), 2);
    }

    /** With a fold for each row there is no chance in it, so the platform's own evaluation must agree. */
    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void crossValidatesAsLeavingOutEachRowDoes(int classes) {
        Table table = Tables.noisy(24, classes, 2);
        Dataset path = trial().param("folds", 24)
                .run(table)
                .find(Report.class)
                .orElseThrow()
                .table();
        double[] prices = Tables.numbers(path, "complexity");
        assertThat(prices).hasSizeGreaterThan(2);
        for (int step = 1; step < 3; step++) {
            Map<String, Number> summary = trial().param("complexity", Math.sqrt(prices[step] * prices[step - 1]))
                    .evaluate(table, new Validation.CrossValidation(24, 1))
                    .summary();
            assertThat(Tables.numbers(path, "cv_error")[step])
                    .isCloseTo(
                            classes == 0
                                    ? Math.pow(summary.get("rmse").doubleValue(), 2)
                                    : 1 - summary.get("accuracy").doubleValue(),
                            within(1e-9));
        }
    }

    @Test
    void prunesNoiseAway() {
        Table table = Tables.noisy(600, 2, 3);
        int full = Tables.tree(unpruned(), table).nodes().size();
        int best = Tables.tree(trial(), table).nodes().size();
        assertThat(best).isBetween(3, full / 3);
        assertThat(Tables.tree(trial().param("standard-errors", 2), table).nodes())
                .hasSizeLessThan(best);
    }

    @Test
    void aWeightCountsAsThatManyRows() {
        Table table = Tables.noisy(200, 3, 4);
        int[] repeated = IntStream.range(0, 200)
                .flatMap(row -> IntStream.range(0, 1 + row % 3).map(copy -> row))
                .toArray();
        Table weighted = table.withWeights(
                IntStream.range(0, 200).mapToDouble(row -> 1 + row % 3).toArray());
        assertThat(Tables.tree(unpruned().param("min-leaf", 3), weighted))
                .isEqualTo(Tables.tree(unpruned().param("min-leaf", 3), table.select(repeated)));
    }

    @Test
    void crossValidatesATableOfCounts() {
        Table counts = Tables.of(new Column.Nominal(0, 1, 0, 1), new Column.Nominal(0, 0, 1, 1))
                .withWeights(new double[] {90, 10, 20, 80});
        Map<String, Object> chosen = chosen(trial().run(counts));
        assertThat(chosen).containsEntry("leaves", 2L);
        assertThat((double) chosen.get("cv_error")).isCloseTo(0.15, within(1e-12));
    }

    @Test
    void weightsThatAddUpToOneGrowTheSameTests() {
        Table table = Tables.noisy(100, 2, 5);
        Table shares =
                table.withWeights(DoubleStream.generate(() -> 0.01).limit(100).toArray());
        assertThat(Tables.tree(unpruned(), shares).nodes().stream()
                        .map(Tree.Node::split)
                        .toList())
                .isEqualTo(Tables.tree(unpruned(), table).nodes().stream()
                        .map(Tree.Node::split)
                        .toList());
    }

    @Test
    void refusesAComplexityWithoutPruning() {
        assertThatThrownBy(() -> unpruned().param("complexity", 0.1).run(Tables.noisy(10, 2, 6)))
                .hasMessageContaining("prune is false");
    }
}
