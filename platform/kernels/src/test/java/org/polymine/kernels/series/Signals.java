package org.polymine.kernels.series;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Seeded series for the tests of the methods that read them. */
public final class Signals {
    private Signals() {}

    /** Months from January 2000, in the columns "month" and "y". */
    public static Table monthly(double... values) {
        return new Table(
                Schema.of(Field.of("month", FieldType.DATE).withRole(Role.TIME), Field.of("y", FieldType.NUMERIC)),
                List.of(
                        new Column.Whole(IntStream.range(0, values.length)
                                .mapToLong(at -> month(at).toEpochDay())
                                .toArray()),
                        new Column.Numeric(values)));
    }

    public static LocalDate month(int position) {
        return LocalDate.of(2000, 1, 1).plusMonths(position);
    }

    /** Monthly series of one length, with the keys s0, s1 and so on in the column "key". */
    public static Table keyed(List<double[]> all) {
        int length = all.get(0).length;
        Table one = monthly(all.get(0));
        int[] positions =
                IntStream.range(0, all.size() * length).map(row -> row % length).toArray();
        return new Table(
                Schema.of(
                        Field.nominal(
                                "key",
                                IntStream.range(0, all.size())
                                        .mapToObj(key -> "s" + key)
                                        .toList()),
                        one.schema().field("month"),
                        one.schema().field("y")),
                List.of(
                        new Column.Nominal(IntStream.range(0, positions.length)
                                .map(row -> row / length)
                                .toArray()),
                        one.column("month").select(positions),
                        new Column.Numeric(
                                all.stream().flatMapToDouble(Arrays::stream).toArray())));
    }

    /** A signal with standard normal noise. */
    public static double[] noisy(int length, long seed, IntToDoubleFunction signal) {
        RandomGenerator random = new SplittableRandom(seed);
        return IntStream.range(0, length)
                .mapToDouble(at -> signal.applyAsDouble(at) + random.nextGaussian())
                .toArray();
    }

    public static double[] walk(int length, long seed) {
        double[] steps = noisy(length, seed, at -> at == 0 ? 100 : 0);
        Arrays.parallelPrefix(steps, Double::sum);
        return steps;
    }

    public static double wave(int position, int period) {
        return Math.sin(2 * Math.PI * position / period);
    }
}
