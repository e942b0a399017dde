package org.polymine.kernels.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

/** What the tests of predictors share: reading cases and references, and making small tables. */
public final class Answers {
    private Answers() {}

    public static Table shared(String file) {
        return Trial.read(SharedFiles.path(file));
    }

    public static List<Map<String, Object>> part(Outcome outcome, String name) {
        return Trial.rows(outcome.part(name).table());
    }

    public static List<Map<String, Object>> scores(Trial trial, Outcome mined, Table rows) {
        return part(trial.apply(mined, rows), "rows");
    }

    public static double[] numbers(List<Map<String, Object>> rows, String column) {
        return rows.stream()
                .mapToDouble(row -> ((Number) row.get(column)).doubleValue())
                .toArray();
    }

    public static double figure(Outcome outcome, String name) {
        return outcome.summary().get(name).doubleValue();
    }

    /** Inputs {@code x1}, {@code x2} and so on, and the last column as the target {@code y}. Label {@code n} is "cn". */
    public static Table table(Column... columns) {
        List<Field> fields = new ArrayList<>();
        for (Column column : columns) {
            Field field = column instanceof Column.Nominal codes
                    ? Field.nominal(
                            "x" + (fields.size() + 1),
                            IntStream.rangeClosed(
                                            0,
                                            Arrays.stream(codes.toArray()).max().orElseThrow())
                                    .mapToObj(code -> "c" + code)
                                    .toList())
                    : Field.of("x" + (fields.size() + 1), FieldType.NUMERIC);
            fields.add(fields.size() == columns.length - 1 ? field.withName("y").withRole(Role.TARGET) : field);
        }
        return new Table(new Schema(fields), List.of(columns));
    }

    public static Column.Numeric numeric(int rows, IntToDoubleFunction value) {
        return new Column.Numeric(IntStream.range(0, rows).mapToDouble(value).toArray());
    }

    public static Column.Nominal nominal(int rows, IntUnaryOperator code) {
        return new Column.Nominal(IntStream.range(0, rows).map(code).toArray());
    }

    /** Seeded points in a square from -1 to 1, of class 1 within a disc that covers about half of it. */
    public static Table disc(int rows) {
        Random random = new Random(rows);
        Column.Numeric across = numeric(rows, row -> random.nextDouble(-1, 1));
        Column.Numeric up = numeric(rows, row -> random.nextDouble(-1, 1));
        return table(across, up, nominal(rows, row -> Math.hypot(across.number(row), up.number(row)) < 0.8 ? 1 : 0));
    }

    /** Seeded points without noise on a sine wave round 500, whose deviation is about 70. */
    public static Table wave(int rows) {
        Random random = new Random(rows);
        Column.Numeric angle = numeric(rows, row -> random.nextDouble(-3, 3));
        return table(angle, numeric(rows, row -> 500 + 100 * Math.sin(angle.number(row))));
    }

    /** The share of other rows that a model gets right, or for a number the root of its mean squared error. */
    public static double merit(Trial trial, Table train, Table test) {
        List<Map<String, Object>> rows = scores(trial, trial.mine(train), test);
        if (test.column("y") instanceof Column.Nominal) {
            return (double) rows.stream()
                            .filter(row -> row.get("y").equals(row.get("prediction")))
                            .count()
                    / rows.size();
        }
        return Math.sqrt(rows.stream()
                .mapToDouble(row -> Math.pow((Double) row.get("y") - (Double) row.get("prediction"), 2))
                .average()
                .orElseThrow());
    }

    /** Checks that a class with no training rows gets no probability, even far from the training rows. */
    public static void assertEmptyClassIsImpossible(Trial trial) {
        Table train = table(numeric(40, row -> row), nominal(40, row -> row < 18 || row == 30 ? 0 : 2));
        Table rows = table(new Column.Numeric(2, 38, 1e6, Double.NaN), nominal(4, row -> 0));
        List<Map<String, Object>> scores = scores(trial, trial.mine(train), rows);
        assertThat(numbers(scores, "p_c1")).containsOnly(0);
        assertThat(scores.subList(0, 2))
                .extracting(row -> row.get("prediction"))
                .containsExactly("c0", "c2");
    }

    /** Checks that whole weights give the same output column as repeating each row that often. */
    public static void assertWeightsRepeatRows(Trial trial, Table data, String output) {
        int[] copies = new Random(1).ints(data.rows(), 1, 4).toArray();
        Table repeated = data.select(IntStream.range(0, data.rows())
                .flatMap(row -> IntStream.range(0, copies[row]).map(copy -> row))
                .toArray());
        Table weighted = data.withWeights(Arrays.stream(copies).asDoubleStream().toArray());
        assertThat(numbers(scores(trial, trial.mine(weighted), data), output))
                .containsExactly(numbers(scores(trial, trial.mine(repeated), data), output), within(1e-7));
    }

    /** Checks every number of a reference table against the same cell of a part, to eight digits or so. */
    public static void assertAgrees(List<Map<String, Object>> part, String reference) {
        assertThat(part)
                .zipSatisfy(
                        Trial.rows(shared(reference)),
                        (ours, theirs) -> theirs.forEach((column, cell) -> {
                            if (cell instanceof Double number) {
                                assertThat((Double) ours.get(column))
                                        .as(ours.get("term") + " " + column)
                                        .isCloseTo(number, withinPercentage(1e-6));
                            } else {
                                assertThat(ours.get(column)).isEqualTo(cell);
                            }
                        }));
    }
}
