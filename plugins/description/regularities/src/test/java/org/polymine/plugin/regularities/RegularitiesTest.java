package org.polymine.plugin.regularities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.description.Invented.column;
import static org.polymine.kernels.description.Invented.rows;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.description.Invented;
import org.polymine.testkit.ConformanceKit;

class RegularitiesTest extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 800;
    }

    @Test
    void recoversEachFormOfEquation() {
        Map<String, DoubleUnaryOperator> laws = Map.of(
                "y = 3 - 2 × x", x -> 3 - 2 * x,
                "y = 2 × x^1.5", x -> 2 * Math.pow(x, 1.5),
                "y = 5 × exp(0.3 × x)", x -> 5 * Math.exp(0.3 * x),
                "y = 1 + 4 × ln(x)", x -> 1 + 4 * Math.log(x),
                "y = 7 + 2 / x", x -> 7 + 2 / x,
                "y = 20 - 10 × x + 1 × x^2", x -> 20 - 10 * x + x * x);
        laws.forEach((text, law) -> {
            Table table = new Invented(90, 1)
                    .number("x", row -> 1 + row / 10.0)
                    .number("y", row -> law.applyAsDouble(1 + row / 10.0))
                    .table();
            assertThat(column(trial().run(table), "regularities", "equation")).containsExactly(text);
        });
    }

    @Test
    void findsALawThatHoldsInOneSliceAndTellsItOnce() {
        Invented data = new Invented(2000, 2).noise(1).even("plant", 4);
        data.number("x", row -> 10 * data.random().nextDouble());
        data.number(
                        "y",
                        row -> data.has(row, "plant1")
                                ? 2 * data.value("x", row) + data.random().nextGaussian() / 10
                                : 20 * data.random().nextDouble())
                .as(Role.TARGET);

        List<Map<String, Object>> found = rows(trial().run(data.table()), "regularities");

        assertThat(found)
                .filteredOn(row -> row.get("x").equals("x"))
                .singleElement()
                .satisfies(row -> {
                    assertThat(row).containsEntry("slice", "plant is plant1").containsEntry("regularity", 1L);
                    assertThat((Double) row.get("b")).isCloseTo(2, within(0.01));
                });
    }

    @Test
    void saysWhereASliceReversesTheTrend() {
        Invented data = new Invented(1000, 3).even("ward", 2);
        data.number("dose", row -> data.random().nextGaussian() + (data.has(row, "ward0") ? 4 : 0));
        data.number(
                "risk",
                row -> data.random().nextGaussian() - data.value("dose", row) + (data.has(row, "ward0") ? 8 : 0));
        assertThat(column(trial().run(data.table()), "regularities", "sentence"))
                .filteredOn(sentence -> sentence.toString().matches("Where ward is .*the trend is the opposite\\."))
                .hasSize(2);
    }

    @Test
    void findsAContingencyTableAmongNoise() {
        Invented data = new Invented(1000, 4).noise(1).even("job", 3);
        data.category(
                "car",
                row -> data.has(row, "job0") && data.random().nextBoolean()
                        ? "van"
                        : "car" + data.random().nextInt(3));
        assertThat(column(trial().run(data.table()), "regularities", "sentence"))
                .singleElement()
                .asString()
                .contains("when job is job0, car is van in", "against 0% otherwise");
    }

    @Test
    void reportsNothingOnNoise() {
        for (int rows : List.of(40, 300, 2000)) {
            assertThat(rows(trial().run(new Invented(rows, 5).noise(2).table()), "regularities"))
                    .isEmpty();
        }
    }

    @Test
    void findsKeplersLawInEightRows() {
        double[] distances = {0.387, 0.723, 1, 1.524, 5.203, 9.537, 19.19, 30.07};
        Table planets = new Invented(8, 1)
                .noise(1)
                .number("distance", row -> distances[row])
                .number("year", row -> 365 * Math.pow(distances[row], 1.5))
                .table();
        assertThat(column(trial().run(planets), "regularities", "equation"))
                .containsExactly("year = 365 × distance^1.5");
    }

    @Test
    void writesAsManyDigitsAsTheCurveNeeds() {
        Table table = new Invented(31, 1)
                .number("year", row -> 1990 + row)
                .number("y", row -> 1.25 * (row - 15) * (row - 15) + 0.75)
                .table();
        assertThat(column(trial().run(table), "regularities", "equation"))
                .containsExactly("y = 5025032 - 5012.5 × year + 1.25 × year^2");
    }

    @Test
    void doesNotRetellASliceFromItsOtherColumns() {
        Invented data = new Invented(1500, 2).even("plant", 4);
        data.number("x", row -> data.random().nextDouble());
        data.number(
                "y",
                row -> data.has(row, "plant1")
                        ? data.value("x", row)
                        : data.random().nextDouble());
        assertThat(column(trial().run(data.table()), "regularities", "slice")).containsExactly("plant is plant1");
    }

    @Test
    void takesNoBendInAFewRowsForACurve() {
        for (int seed = 0; seed < 10; seed++) {
            Invented data = new Invented(12, seed).number("x", row -> row + 1);
            data.number("y", row -> 5 + 3 * row + data.random().nextGaussian() / 5);
            assertThat(column(trial().run(data.table()), "regularities", "equation"))
                    .singleElement()
                    .asString()
                    .matches("y = [0-9.]+ \\+ [0-9.]+ × x");
        }
    }
}
