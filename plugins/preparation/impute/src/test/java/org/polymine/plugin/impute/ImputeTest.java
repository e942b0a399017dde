package org.polymine.plugin.impute;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.result.Outcome;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class ImputeTest extends ConformanceKit {
    private static final Field NUMBER = Field.of("x", FieldType.NUMERIC);
    private static final Field COLOUR = Field.nominal("colour", List.of("red", "green", "blue"));

    @Test
    void agreesWithRepeatingEachRowByItsWeight() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            int rows = 1 + random.nextInt(12);
            double[] values = IntStream.range(0, rows)
                    .mapToDouble(row -> row % 4 == 3 ? NaN : random.nextInt(9) - 4)
                    .toArray();
            int[] copies = random.ints(rows, 1, 4).toArray();
            double[] repeated = IntStream.range(0, rows)
                    .filter(row -> !Double.isNaN(values[row]))
                    .boxed()
                    .flatMapToDouble(
                            row -> DoubleStream.generate(() -> values[row]).limit(copies[row]))
                    .sorted()
                    .toArray();
            // Tenths do not add up exactly, yet must find the same middle.
            double[] weights =
                    Arrays.stream(copies).mapToDouble(count -> count / 10.0).toArray();
            assertThat(number("mean", values, weights))
                    .isCloseTo(Arrays.stream(repeated).average().orElseThrow(), within(1e-12));
            assertThat(number("median", values, weights))
                    .isEqualTo((repeated[(repeated.length - 1) / 2] + repeated[repeated.length / 2]) / 2);
        }
    }

    @Test
    void takesTheWeightiestLabelAndOfEqualsTheFirstInTheAlphabet() {
        Column colours = new Column.Nominal(0, 0, 1, 2, -1);
        assertThat(change("mean", COLOUR, colours, 1, 1, 1, 1, 9)).isEqualTo(new Transform.FillLabel(COLOUR, "red"));
        assertThat(change("mean", COLOUR, colours, 1, 1, 3, 1, 9)).isEqualTo(new Transform.FillLabel(COLOUR, "green"));
        assertThat(change("mean", COLOUR, colours, 1, 1, 2, 2, 9)).isEqualTo(new Transform.FillLabel(COLOUR, "blue"));
    }

    @Test
    void setsAsideAColumnWithNoValues() {
        assertThat(change("mean", COLOUR, new Column.Nominal(-1), 1)).isEqualTo(new Transform.Ignore(COLOUR));
        assertThat(change("median", NUMBER, new Column.Numeric(NaN), 1)).isEqualTo(new Transform.Ignore(NUMBER));
    }

    @Test
    void fillsGapsThatOnlyNewRowsHaveAndNamesAnEmptyColumn() {
        try (Trial trial = new Trial(new Impute())) {
            Outcome fitted = trial.mine(Trial.read(SharedFiles.path("cases/empty-and-constant-columns/train.csv")));
            assertThat(fitted.warnings()).anyMatch(text -> text.contains("'spare' is wholly missing"));
            Table fresh = Trial.read(SharedFiles.path("cases/empty-and-constant-columns/new.csv"));
            assertThat(Trial.rows(trial.apply(fitted, fresh).part("rows").table()))
                    .extracting(row -> List.of(row.get("dose"), row.get("load")))
                    .containsExactly(List.of(0.1, 7L), List.of(0.2, 3L));
        }
    }

    private static double number(String statistic, double[] values, double[] weights) {
        return ((Transform.FillNumber) change(statistic, NUMBER, new Column.Numeric(values), weights)).value();
    }

    private static Transform.Change change(String statistic, Field field, Column column, double... weights) {
        Schema schema = Schema.of(field, Field.of("weight", FieldType.NUMERIC).withRole(Role.WEIGHT));
        try (Trial trial = new Trial(new Impute()).param("numeric", statistic)) {
            Table table = new Table(schema, List.of(column, new Column.Numeric(weights)));
            return trial.run(table)
                    .find(Transform.class)
                    .orElseThrow()
                    .changes()
                    .get(0);
        }
    }
}
