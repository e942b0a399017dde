package org.polymine.plugin.logisticregression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class LogisticRegressionTest extends ConformanceKit {
    @Test
    void agreesWithTheReference() {
        Outcome fit = trial().mine(Answers.shared("data/uci/diabetes.arff"));
        Answers.assertAgrees(Answers.part(fit, "coefficients"), "reference/logistic-diabetes.tsv");
        assertThat((Double) Answers.part(fit, "coefficients").get(7).get("odds_ratio"))
                .isCloseTo(Math.exp(0.9451797406), within(1e-8));
        assertThat(Trial.rows(Answers.shared("reference/regression-fit.tsv")))
                .filteredOn(row -> fit.summary().containsKey((String) row.get("statistic")))
                .hasSize(3)
                .allSatisfy(row -> assertThat(Answers.figure(fit, (String) row.get("statistic")))
                        .isCloseTo((Double) row.get("value"), within(1e-6)));
        assertThat(Answers.figure(fit, "converged")).isEqualTo(1);
        assertThat(fit.warnings()).isEmpty();
    }

    @Test
    void namesAColumnThatSeparatesTheClassesAndStillPredicts() {
        Outcome fit = trial().role("cracked", Role.TARGET).mine(Answers.shared("cases/perfect-separation/train.csv"));
        assertSeparated(fit, "'hours' separates the classes completely");
        assertThat(Answers.figure(fit, "training_accuracy")).isEqualTo(1);
    }

    @Test
    void minimisesThePenalisedLossOfUnscaledInputs() {
        Table data = Answers.shared("cases/perfect-separation/train.csv");
        Outcome fit = trial().role("cracked", Role.TARGET)
                .param("penalty", 1)
                .param("scale", "none")
                .mine(data);
        assertThat(column(fit, "coefficient")).containsExactly(new double[] {-4.417617, 1.104404}, within(1e-5));
        assertThat(Answers.numbers(Answers.scores(trial(), fit, data), "p_yes")[3])
                .isCloseTo(0.751084, within(1e-5));
    }

    @Test
    void findsOtherKindsOfSeparation() {
        Column classes = new Column.Nominal(0, 0, 0, 1, 1, 1);
        assertSeparated(
                trial().mine(Answers.table(new Column.Numeric(1, 2, 3, 3, 4, 5), classes)),
                "'x1' separates the classes in part");
        assertSeparated(
                trial().mine(Answers.table(new Column.Nominal(0, 0, 1, 2, 2, 2), classes)),
                "'x1' separates the classes completely");
        // Only the commonest label, which has no term, is pure.
        assertSeparated(
                trial().mine(Answers.table(new Column.Nominal(0, 0, 0, 1, 1), new Column.Nominal(0, 0, 0, 0, 1))),
                "'x1' separates the classes in part");
        assertSeparated(
                trial().mine(Answers.table(
                        new Column.Numeric(0, 2, 4, 1, 3, 5), new Column.Numeric(4, 2, 0, 5, 3, 1), classes)),
                "together separate the classes completely");
        assertSeparated(
                trial().mine(Answers.table(
                        new Column.Numeric(0, 2, 4, 1, 2, 5), new Column.Numeric(4, 2, 0, 5, 2, 1), classes)),
                "together separate the classes in part");
    }

    private static void assertSeparated(Outcome fit, String words) {
        assertThat(String.join(" ", fit.warnings())).contains(words, "no finite estimate exists", "penalty=1");
        assertThat(Answers.figure(fit, "converged")).isZero();
        assertThat(Answers.part(fit, "coefficients").get(0)).doesNotContainKeys("p", "std_error");
    }

    @Test
    void keepsTheTestsOfOtherTermsBesideAPureCategory() {
        Random random = new Random(1);
        Column.Numeric x = Answers.numeric(100, row -> random.nextGaussian());
        Table data = Answers.table(
                x,
                Answers.nominal(100, row -> row < 96 ? row % 2 : 2),
                Answers.nominal(100, row -> row < 96 && random.nextGaussian() < x.number(row) ? 1 : 0));
        Outcome fit = trial().mine(data);
        List<Map<String, Object>> rows = Answers.part(fit, "coefficients");
        assertThat(Answers.numbers(rows.subList(0, 3), "p"))
                .containsExactly(
                        column(trial().mine(data.select(IntStream.range(0, 96).toArray())), "p"), within(1e-9));
        assertThat(rows.get(3)).containsEntry("term", "x2 = c2").containsEntry("p", null);
        double[] shares = Answers.numbers(Answers.scores(trial(), fit, data).subList(96, 100), "p_c1");
        assertThat((Double) rows.get(3).get("coefficient"))
                .isCloseTo(-Arrays.stream(shares).sum(), within(1e-8));
        assertThat(String.join(" ", fit.warnings())).contains("No finite estimate", "'x2 = c2'");
    }

    /** With one column of two labels, each coefficient is a log odds ratio of counts, and its variance is their reciprocals' sum. */
    @Test
    void givesTheClosedFormForThreeClasses() {
        Table cells = Answers.table(new Column.Nominal(0, 0, 0, 1, 1, 1), new Column.Nominal(0, 1, 2, 0, 1, 2));
        Outcome fit = trial().mine(cells.withWeights(new double[] {20, 10, 5, 2, 4, 8}));
        assertThat(column(fit, "coefficient"))
                .containsExactly(
                        DoubleStream.of(0.5, 4, 0.25, 16).map(Math::log).toArray(), within(1e-9));
        assertThat(column(fit, "std_error"))
                .containsExactly(
                        DoubleStream.of(0.15, 0.9, 0.25, 0.875).map(Math::sqrt).toArray(), within(1e-9));
    }

    /** At the minimum, a slope against the first class balances the difference of the two classes' summed errors. */
    @Test
    void minimisesThePenalisedLossOfManyClasses() {
        Table iris = Answers.shared("data/uci/iris.arff");
        Outcome fit = trial().param("penalty", 2).param("scale", "none").mine(iris);
        List<Map<String, Object>> scores = Answers.scores(trial(), fit, iris);
        assertThat(Answers.part(fit, "coefficients"))
                .filteredOn(row -> row.get("odds_ratio") != null)
                .hasSize(8)
                .allSatisfy(row -> {
                    ToDoubleFunction<Object> pull = label -> scores.stream()
                            .mapToDouble(score -> (Double) score.get((String) row.get("term"))
                                    * ((label.equals(score.get("class")) ? 1 : 0) - (Double) score.get("p_" + label)))
                            .sum();
                    assertThat(2 * (Double) row.get("coefficient"))
                            .isCloseTo(
                                    pull.applyAsDouble(row.get("class")) - pull.applyAsDouble("Iris-setosa"),
                                    within(1e-3));
                });
    }

    /** So many terms take conjugate gradients with a diagonal preconditioner. Each label's slope balances its rows' errors. */
    @Test
    void minimisesThePenalisedLossOfManyCategories() {
        Random random = new Random(1);
        Table data = Answers.table(
                Answers.nominal(1000, row -> row % 200),
                Answers.nominal(1000, row -> random.nextInt(200)),
                Answers.nominal(1000, row -> random.nextInt(2)));
        Outcome fit = trial().param("penalty", 1).mine(data);
        Map<String, Double> errors = Answers.scores(trial(), fit, data).stream()
                .collect(Collectors.groupingBy(
                        row -> "x1 = " + row.get("x1"),
                        Collectors.summingDouble(
                                row -> (row.get("y").equals("c1") ? 1 : 0) - (Double) row.get("p_c1"))));
        assertThat(Answers.part(fit, "coefficients"))
                .filteredOn(row -> errors.containsKey((String) row.get("term")))
                .hasSize(199)
                .allSatisfy(row -> assertThat((Double) row.get("coefficient"))
                        .isCloseTo(errors.get((String) row.get("term")), within(1e-3)));
    }

    @Test
    void countsWeightsAsRowsAndGivesAnEmptyClassNothing() {
        Answers.assertWeightsRepeatRows(trial(), Answers.shared("data/uci/diabetes.arff"), "p_tested_positive");
        Answers.assertEmptyClassIsImpossible(trial());
    }

    private static double[] column(Outcome fit, String name) {
        return Answers.numbers(Answers.part(fit, "coefficients"), name);
    }
}
