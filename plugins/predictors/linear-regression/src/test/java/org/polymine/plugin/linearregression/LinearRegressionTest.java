package org.polymine.plugin.linearregression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.statistics.Moments;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class LinearRegressionTest extends ConformanceKit {
    private static final int ROWS = 80;

    @Test
    void agreesWithTheReferences() {
        Map<String, Outcome> fits = Map.of(
                "ols-cpu", trial().mine(Answers.shared("data/uci/cpu.arff")),
                "ols-winequality-red",
                        trial().role("quality", Role.TARGET).mine(Answers.shared("data/tables/winequality-red.csv")));
        fits.forEach(
                (name, fit) -> Answers.assertAgrees(Answers.part(fit, "coefficients"), "reference/" + name + ".tsv"));
        assertThat(Trial.rows(Answers.shared("reference/regression-fit.tsv")))
                .filteredOn(row -> fits.containsKey((String) row.get("model")))
                .hasSize(8)
                .allSatisfy(row -> assertThat(Answers.figure(
                                fits.get((String) row.get("model")),
                                ((String) row.get("statistic")).toLowerCase(Locale.ROOT)))
                        .isCloseTo((Double) row.get("value"), withinPercentage(1e-6)));
    }

    @Test
    void solvesTheTextbookExample() {
        Outcome fit = trial().role("id", Role.ID)
                .role("life_insurance_promo", Role.TARGET)
                .mine(Answers.shared("examples/life_insurance.csv"));
        assertThat(coefficients(fit)).containsExactly(new double[] {0.772727, 0.590909, -0.545455}, within(1e-6));
    }

    @Test
    void reportsPowersAsIfTheyWereColumns() {
        Random random = new Random(1);
        Column.Numeric x = Answers.numeric(ROWS, row -> random.nextDouble(1, 9));
        Column y = Answers.numeric(
                ROWS, row -> 2 - x.number(row) + Math.pow(x.number(row), 3) / 4 + random.nextGaussian());
        Table spelledOut = Answers.table(
                x,
                Answers.numeric(ROWS, row -> Math.pow(x.number(row), 2)),
                Answers.numeric(ROWS, row -> Math.pow(x.number(row), 3)),
                y);
        Outcome cubic = trial().param("degree", 3).mine(Answers.table(x, y));
        Outcome plain = trial().mine(spelledOut);
        for (String column : List.of("coefficient", "std_error", "p")) {
            assertThat(Answers.numbers(Answers.part(cubic, "coefficients"), column))
                    .containsExactly(Answers.numbers(Answers.part(plain, "coefficients"), column), within(1e-8));
        }
        assertThat(Answers.figure(cubic, "training_rmse"))
                .isCloseTo(Answers.figure(plain, "training_rmse"), within(1e-9));
    }

    @Test
    void leavesOutTheLaterOfDependentColumnsAndSaysThatAFitIsExact() {
        Outcome fit = trial().mine(Answers.table(
                Answers.numeric(9, row -> row),
                Answers.numeric(9, row -> row * row),
                Answers.numeric(9, row -> 0.1 * row - 0.3 * row * row),
                Answers.numeric(9, row -> 1 + 2.0 * row + 3 * row * row)));
        assertThat(coefficients(fit)).containsExactly(new double[] {1, 2, 3}, within(1e-9));
        assertThat(Answers.part(fit, "coefficients"))
                .extracting(row -> row.get("p"))
                .containsOnlyNulls();
        assertThat(String.join(" ", fit.warnings())).contains("dependent on other terms: 'x3'", "The fit is exact");
    }

    @Test
    void measuresCategoriesAgainstTheCommonest() {
        Outcome fit = trial().mine(
                        Answers.table(new Column.Nominal(0, 0, 1, 1, 1, 2), new Column.Numeric(1, 2, 4, 5, 6, 9.5)));
        assertThat(coefficients(fit)).containsExactly(new double[] {5, -3.5, 4.5}, within(1e-12));
        assertThat(Answers.part(fit, "coefficients").get(1))
                .containsEntry("term", "x1 = c0")
                .containsEntry("against", "c1");
    }

    @Test
    void countsWeightsAsRows() {
        Answers.assertWeightsRepeatRows(trial(), Answers.shared("data/uci/cpu.with.vendor.arff"), "prediction");
    }

    /** The target is x2 + x3, and x1 is a noisy copy of that sum: the best single column, but useless beside the two. */
    private static Table decoy() {
        Random random = new Random(3);
        Column.Numeric one = Answers.numeric(ROWS, row -> random.nextGaussian());
        Column.Numeric other = Answers.numeric(ROWS, row -> 10 + random.nextGaussian());
        return Answers.table(
                Answers.numeric(ROWS, row -> one.number(row) + other.number(row) + 0.7 * random.nextGaussian()),
                one,
                other,
                Answers.numeric(ROWS, row -> 50 * random.nextGaussian()),
                Answers.numeric(ROWS, row -> one.number(row) + other.number(row) + 0.2 * random.nextGaussian()));
    }

    @Test
    void selectsColumnsInEachDirection() {
        Map.of("forward", "(intercept) x1 x2 x3", "backward", "(intercept) x2 x3", "stepwise", "(intercept) x2 x3")
                .forEach((selection, expected) -> {
                    Outcome fit = trial().param("selection", selection)
                            .param("criterion", "bic")
                            .mine(decoy());
                    assertThat(Answers.part(fit, "coefficients"))
                            .extracting(row -> row.get("term"))
                            .containsExactly((Object[]) expected.split(" "));
                    double[] criteria = Answers.numbers(Answers.part(fit, "steps"), "bic");
                    assertThat(criteria[criteria.length - 1])
                            .isCloseTo(
                                    2 * ROWS * Math.log(Answers.figure(fit, "training_rmse"))
                                            + coefficients(fit).length * Math.log(ROWS),
                                    within(1e-8));
                });
    }

    /** At the minimum, each standardised column's covariance with the errors balances its penalty. */
    @Test
    void penalisedFitsMeetTheConditionsForAMinimum() {
        Table data = decoy();
        for (String penalty : List.of("ridge", "lasso")) {
            Outcome fit =
                    trial().param("penalty", penalty).param("strength", 0.1).mine(data);
            double[] predictions = Answers.numbers(Answers.scores(trial(), fit, data), "prediction");
            for (int term = 1; term <= 4; term++) {
                double[] values = data.quantity("x" + term).toDoubles();
                double deviation =
                        Moments.of(values, data.weights()).orElseThrow().deviation();
                double pull = IntStream.range(0, ROWS)
                                .mapToDouble(row -> values[row]
                                        / deviation
                                        * (data.quantity("y").number(row) - predictions[row]))
                                .sum()
                        / ROWS;
                double slope = coefficients(fit)[term] * deviation;
                assertThat(pull)
                        .isCloseTo(
                                0.1 * (penalty.equals("ridge") ? slope : Math.signum(slope)),
                                within(slope == 0 ? 0.1 : 1e-7));
            }
            assertThat(coefficients(fit)[4] == 0).isEqualTo(penalty.equals("lasso"));
        }
    }

    @Test
    void choosesAStrengthThatBeatsLeastSquaresOnWideData() {
        Random random = new Random(1);
        Column[] columns = Stream.generate(() -> Answers.numeric(300, row -> random.nextGaussian()))
                .limit(41)
                .toArray(Column[]::new);
        columns[40] =
                Answers.numeric(300, row -> 3 * ((Column.Numeric) columns[39]).number(row) + random.nextGaussian());
        Table all = Answers.table(columns);
        Table train = all.select(IntStream.range(0, 42).toArray());
        Table test = all.select(IntStream.range(42, 300).toArray());
        assertThat(Answers.merit(trial().param("penalty", "lasso"), train, test))
                .isLessThan(1.4);
        assertThat(Answers.merit(trial().param("penalty", "ridge"), train, test))
                .isLessThan(Answers.merit(trial(), train, test));
    }

    private static double[] coefficients(Outcome fit) {
        return Answers.numbers(Answers.part(fit, "coefficients"), "coefficient");
    }
}
