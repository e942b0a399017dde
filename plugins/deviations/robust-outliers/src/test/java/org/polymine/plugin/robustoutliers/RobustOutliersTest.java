package org.polymine.plugin.robustoutliers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.space.Samples.cells;
import static org.polymine.kernels.space.Samples.figure;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.table;
import static org.polymine.kernels.space.Samples.withLabels;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.deviations.DetectorBehaviour;
import org.polymine.testkit.Trial;

class RobustOutliersTest extends DetectorBehaviour {
    @Override
    protected int manyRows() {
        return 1000;
    }

    /** Of 1 to 100 and 500, the median is 51, and the median distance from it is 25. */
    @Test
    void symmetricValuesGetTheModifiedZScore() {
        double[] values = IntStream.rangeClosed(1, 101)
                .mapToDouble(value -> value == 101 ? 500 : value)
                .toArray();
        Trial trial = trial();
        Outcome mined = trial.mine(table(values));
        assertThat(numbers(trial.apply(mined, table(values)), "rows", "score"))
                .containsExactly(
                        Arrays.stream(values)
                                .map(value -> 0.67448975 * Math.abs(value - 51) / 25)
                                .toArray(),
                        within(1e-6));
        assertThat(cells(mined, "outliers", "reason_1")).containsExactly("x0 is 500; the median is 51");
    }

    @Test
    void comparesARowWithItsPeersOrElseWithAllRows() {
        double[] pay = new Random(1).doubles(123, 95, 105).toArray();
        IntStream.range(60, 120).forEach(row -> pay[row] *= 10);
        pay[3] = 990;
        Table table = withLabels(
                table(pay), "team", row -> row < 60 ? "clerks" : row < 120 ? "pilots" : row < 122 ? "temps" : null);
        assertThat(figure(trial().mine(table), "outliers")).isZero();
        Trial trial = trial().param("group-by", "TEAM");
        Outcome mined = trial.mine(table);
        assertThat(cells(mined, "outliers", "reason_1"))
                .singleElement()
                .asString()
                .matches("x0 is 990; the median is (99|100).* for team = clerks");
        assertThat(mined.warnings()).anyMatch(warning -> warning.startsWith("For 3 rows"));
        Outcome applied = trial.apply(
                mined,
                withLabels(
                        table(new double[] {100, 100, 100}),
                        "team",
                        row -> List.of("pilots", "temps", "cooks").get(row)));
        assertThat(cells(applied, "rows", "peers")).containsExactly("team = pilots", "all rows", "all rows");
        assertThat(cells(applied, "rows", "outlier")).containsExactly("yes", "no", "no");
    }

    @Test
    void groupsByNumbersAndBySeveralColumns() {
        double[] branch =
                IntStream.range(0, 80).mapToDouble(row -> 0.5 + row % 2).toArray();
        double[] amount = IntStream.range(0, 80)
                .mapToDouble(row -> row == 0 ? 3000 : 1000 * (row % 4) + row / 4 % 7)
                .toArray();
        Outcome mined = trial().param("group-by", "x0,kind")
                .mine(withLabels(table(branch, amount), "kind", row -> row % 4 < 2 ? "a" : "b"));
        assertThat(cells(mined, "outliers", "peers")).containsExactly("x0 = 0.5, kind = a");
    }

    @Test
    void findsGrossErrorsAmongAmountsAndAmongRepeatedValues() {
        Random random = new Random(1);
        Map<String, IntToDoubleFunction> columns = new TreeMap<>(Map.of(
                "skewed amounts", row -> 50 * Math.exp(random.nextGaussian()),
                "refunds", row -> -50 * Math.exp(random.nextGaussian()),
                "mostly zero", row -> row % 10 == 0 ? 50 * Math.exp(random.nextGaussian()) : 0,
                "a list price", row -> 9.99,
                "a flag", row -> row % 300 == 1 ? 1 : 0,
                "a usual week", row -> row % 2 == 0 ? 40 : Math.rint(40 + 12 * random.nextGaussian())));
        columns.forEach((what, value) -> {
            double[] values = IntStream.range(0, 600).mapToDouble(value).toArray();
            values[5] = what.equals("a usual week") ? 168 : 50_000;
            assertThat(cells(trial().mine(table(values)), "outliers", "row"))
                    .as(what)
                    .containsExactly(6L);
        });
    }

    @Test
    void manyOutliersDoNotHideEachOther() {
        for (int rows : new int[] {5, 20, 400}) {
            double[] values = new Random(rows).doubles(rows, 90, 110).toArray();
            IntStream.range(0, rows / 5).forEach(row -> values[row] = 2000 + row);
            assertThat(figure(trial().mine(table(values)), "outliers")).isEqualTo(rows / 5.0);
        }
    }

    @Test
    void smallGroupsRaiseFewFalseAlarms() {
        Random random = new Random(1);
        double[] amounts = IntStream.range(0, 3000)
                .mapToDouble(row -> (1 + row / 10) * Math.exp(0.7 * random.nextGaussian()))
                .toArray();
        Outcome mined = trial().param("group-by", "x1")
                .mine(table(
                        amounts,
                        IntStream.range(0, 3000)
                                .map(row -> row / 10)
                                .asDoubleStream()
                                .toArray()));
        assertThat(figure(mined, "outliers")).isLessThanOrEqualTo(10);
    }

    @Test
    void theLimitsOfItsNormsScoreTheThreshold() {
        Trial trial = trial();
        Outcome mined =
                trial.mine(table(new Random(1).doubles(300, 0, 5).map(Math::exp).toArray()));
        Table limits = table(new double[] {numbers(mined, "norms", "low")[0], numbers(mined, "norms", "high")[0]});
        assertThat(numbers(trial.apply(mined, limits), "rows", "score"))
                .containsExactly(new double[] {4, 4}, within(1e-9));
    }

    @Test
    void findsATenfoldAmountAmongADozen() {
        Table table = table(new double[] {31, 68, 45, 500, 52, 27, 74, 39, 61, 48, 35, 57});
        assertThat(cells(trial().mine(table), "outliers", "row")).containsExactly(4L);
    }
}
