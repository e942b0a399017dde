package org.polymine.engine.drift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.table.NamedColumn;

class TrainingProfileTest {
    private static final double BOUND = 0.2;
    private static final List<String> LABELS =
            IntStream.range(0, 600).mapToObj(label -> "c" + label).toList();

    private final Random random = new Random(7);

    @Test
    void theIndexIsThatOfItsDefinition(@TempDir Path folder) throws IOException {
        profile(table(labels("plan", 600, 300, 0, 100))).write(folder);

        Shift shift = TrainingProfile.read(folder)
                .orElseThrow()
                .shiftsIn(table(labels("plan", 100, 200, 150, 50)))
                .get(0);

        double[] before = {600.5 / 1002, 300.5 / 1002, 0.5 / 1002, 100.5 / 1002};
        double[] after = {100.5 / 502, 200.5 / 502, 150.5 / 502, 50.5 / 502};
        assertThat(shift.psi())
                .isCloseTo(
                        IntStream.range(0, 4)
                                .mapToDouble(bin -> (after[bin] - before[bin]) * Math.log(after[bin] / before[bin]))
                                .sum(),
                        within(1e-12));
        assertThat(List.of(shift.unseen(), shift.missing(), shift.missingBefore()))
                .containsExactly(0.3, 0.1, 0.1);
    }

    @Test
    void samplesOfTheSameRowsRaiseNoAlarmAtAnySize() {
        int alarms = 0;
        int highByChance = 0;
        for (int trial = 0; trial < 40; trial++) {
            TrainingProfile trained = profile(customers(List.of(60, 300, 3000).get(trial % 3)));
            for (int rows : List.of(1, 5, 20, 50, 200, 1000)) {
                List<Shift> shifts = trained.shiftsIn(customers(rows));
                alarms += shifts.stream().anyMatch(shift -> shift.exceeds(BOUND)) ? 1 : 0;
                highByChance += shifts.stream().anyMatch(shift -> shift.psi() > BOUND) ? 1 : 0;
            }
        }
        assertThat(highByChance).as("samples that the index alone would flag").isGreaterThan(100);
        assertThat(alarms).isLessThanOrEqualTo(1);
    }

    @Test
    void namesJustTheColumnThatMoved() {
        TrainingProfile trained = profile(customers(3000));
        for (NamedColumn moved : List.of(
                numbers("age", 300, () -> random.nextGaussian() + 1),
                numbers("age", 300, () -> random.nextInt(3) == 0 ? Double.NaN : random.nextGaussian()),
                numbers("active", 300, () -> random.nextInt(2)),
                numbers("refund", 300, () -> random.nextInt(2) * random.nextDouble()),
                codes("town", 300, () -> 500 + random.nextInt(100)),
                codes("plan", 300, () -> random.nextInt(5)))) {
            assertThat(trained.shiftsIn(moved.putIn(customers(300))))
                    .filteredOn(shift -> shift.exceeds(BOUND))
                    .extracting(Shift::column)
                    .containsExactly(moved.field().name());
        }
    }

    @Test
    void matchesCategoriesByNameAndFindsAnInputThatScoringRenamed() {
        NamedColumn trained = labels("cluster", 900, 100, 0, 0);
        NamedColumn reordered = new NamedColumn(
                Field.nominal("input_cluster", List.of("c1", "c0")),
                new Column.Nominal(
                        IntStream.range(0, 1000).map(row -> row < 100 ? 0 : 1).toArray()));

        assertThat(profile(table(trained))
                        .shiftsIn(table(reordered, numbers("cluster", 1000, () -> 1)))
                        .get(0)
                        .psi())
                .isZero();
    }

    private Table customers(int rows) {
        return table(
                numbers("age", rows, random::nextGaussian),
                numbers("active", rows, () -> random.nextInt(20) == 0 ? 0 : 1),
                numbers("refund", rows, () -> random.nextInt(20) == 0 ? random.nextDouble() : 0),
                numbers("income", rows, () -> random.nextInt(10) == 0 ? Double.NaN : Math.exp(random.nextGaussian())),
                codes("plan", rows, () -> random.nextInt(3)),
                codes("town", rows, () -> random.nextInt(500)),
                codes("product", rows, () -> Math.pow(500, random.nextDouble())));
    }

    private static TrainingProfile profile(Table rows) {
        List<Clusters.Axis> axes = rows.schema().fields().stream()
                .map(field -> new Clusters.Axis(field, 0, 1, 1, field.type().isQuantity() ? null : 0))
                .toList();
        return TrainingProfile.of(new Pipeline(List.of(new Clusters(axes, List.of()))), rows);
    }

    private static Table table(NamedColumn... columns) {
        return NamedColumn.toTable(List.of(columns));
    }

    private static NamedColumn numbers(String name, int rows, DoubleSupplier value) {
        return new NamedColumn(
                Field.of(name, FieldType.NUMERIC),
                new Column.Numeric(DoubleStream.generate(value).limit(rows).toArray()));
    }

    private static NamedColumn codes(String name, int rows, DoubleSupplier code) {
        return new NamedColumn(
                Field.nominal(name, LABELS),
                new Column.Nominal(IntStream.generate(() -> (int) code.getAsDouble())
                        .limit(rows)
                        .toArray()));
    }

    /** So many rows of three labels, and then so many with none. */
    private static NamedColumn labels(String name, int... counts) {
        return new NamedColumn(
                Field.nominal(name, LABELS),
                new Column.Nominal(IntStream.range(0, 4)
                        .flatMap(code ->
                                IntStream.generate(() -> code == 3 ? -1 : code).limit(counts[code]))
                        .toArray()));
    }
}
