package org.polymine.kernels.space;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.statistics.Moments;
import org.polymine.kernels.words.Phrases;

/**
 * Gives a table's inputs their axes: one for a column of numbers, and one for each label of a column of categories. A label's
 * axis is never scaled, so unequal categories add 2 to a squared distance, as two standardised numbers do on average.
 */
final class Axes {
    /** In a column of more labels than this, only the common ones get an axis. */
    private static final int MOST_LABELS = 50;

    private static final double COMMON_SHARE = 0.01;
    private static final double COMMON_ROWS = 5;

    /** Beyond these, squares of scaled differences, or their sums, leave the range of a double. */
    private static final double WIDEST_RANGE = 1e140;

    private static final double NARROWEST_RANGE = 1e-140;

    /** What one column gives: {@code range} is that of its scaled values. */
    private record Share(List<Axis> axes, double range, List<String> warnings) {
        static Share leftOut(Field field, String reason) {
            return new Share(List.of(), 0, List.of("Column '" + field.name() + "' " + reason));
        }

        static Share missing(Field field) {
            return leftOut(field, "is wholly missing, so it is left out.");
        }
    }

    private Axes() {}

    static List<Axis> of(Table input, Scale scale, Context context, List<String> warnings) {
        double[] weights = input.weights();
        double totalWeight = Arrays.stream(weights).sum();
        List<Field> fields = input.schema().fields();
        List<Share> shares = context.parallel(fields.size(), index -> {
            context.checkCancelled();
            Field field = fields.get(index);
            if (field.role() != Role.INPUT) {
                return new Share(List.of(), 0, List.of());
            }
            return input.columns().get(index) instanceof Column.Quantity numbers
                    ? ofNumbers(field, numbers, weights, totalWeight, scale)
                    : ofCategories(field, (Column.Nominal) input.columns().get(index), weights);
        });
        List<Axis> axes =
                shares.stream().flatMap(share -> share.axes().stream()).toList();
        shares.forEach(share -> warnings.addAll(share.warnings()));
        if (axes.isEmpty()) {
            throw new RefusedException("No input column can tell the rows apart. "
                    + warnings.stream().limit(3).collect(joining(" ")));
        }
        double widest = shares.stream().mapToDouble(Share::range).max().orElseThrow();
        if (widest > 0 && widest < NARROWEST_RANGE) {
            throw outOfRange("The values of every column", scale);
        }
        return axes;
    }

    private static Share ofNumbers(
            Field field, Column.Quantity column, double[] weights, double totalWeight, Scale scale) {
        Optional<Moments> known = column.isSparse()
                ? sparseMoments((Column.Numeric) column, weights, totalWeight)
                : Moments.of(column.toDoubles(), weights);
        if (known.isEmpty()) {
            return Share.missing(field);
        }
        Moments moments = known.get();
        // Standardised, the rarest words of a text would outweigh all others.
        double divisor =
                scale == Scale.STANDARD && !column.isSparse() && moments.deviation() > 0 ? moments.deviation() : 1;
        if (!(moments.range() / divisor <= WIDEST_RANGE) || Double.isInfinite(1 / divisor)) {
            throw outOfRange("The values of column '" + field.name() + "'", scale);
        }
        return new Share(
                List.of(new Axis(field, moments.mean(), moments.deviation(), divisor)),
                moments.range() / divisor,
                List.of());
    }

    /** All the zeros count as one value of their whole weight. */
    private static Optional<Moments> sparseMoments(Column.Numeric column, double[] weights, double totalWeight) {
        int stored = column.stored();
        double[] values = new double[Math.min(stored + 1, weights.length)];
        double[] own = new double[values.length];
        double asRows = Math.max(1, weights.length / totalWeight);
        double rest = totalWeight * asRows;
        for (int index = 0; index < stored; index++) {
            values[index] = column.storedValue(index);
            own[index] = weights[column.storedRow(index)] * asRows;
            rest -= own[index];
        }
        Arrays.fill(own, stored, own.length, Math.max(Double.MIN_NORMAL, rest));
        return Moments.of(values, own);
    }

    private static Share ofCategories(Field field, Column.Nominal column, double[] weights) {
        double[] counts = new double[field.labels().size()];
        int known = 0;
        for (int row = 0; row < weights.length; row++) {
            if (!column.isMissing(row)) {
                counts[column.code(row)] += weights[row];
                known++;
            }
        }
        if (known == 0) {
            return Share.missing(field);
        }
        double total = Arrays.stream(counts).sum();
        double rows = Math.max(total, known);
        int[] held = IntStream.range(0, counts.length)
                .filter(label -> counts[label] > 0)
                .toArray();
        double least = held.length > MOST_LABELS ? total / rows * Math.max(COMMON_SHARE * rows, COMMON_ROWS) : 0;
        List<Axis> axes = Arrays.stream(held)
                .filter(label -> counts[label] >= least)
                .mapToObj(label -> {
                    double share = counts[label] / total;
                    double variance = share < 1 ? share * (1 - share) * rows / (rows - 1) : 0;
                    return new Axis(field, share, Math.sqrt(variance), 1, label);
                })
                .toList();
        String many = "has " + Phrases.count(held.length, "label");
        if (axes.isEmpty()) {
            return Share.leftOut(field, many + ", all of them rare, so it is left out.");
        }
        return new Share(
                axes,
                held.length > 1 ? 1 : 0,
                axes.size() == held.length
                        ? List.of()
                        : List.of("Column '" + field.name() + "' " + many + ". All but the commonest " + axes.size()
                                + " count as one."));
    }

    private static RefusedException outOfRange(String values, Scale scale) {
        return new RefusedException(values + " are too extreme for their distances to be computed. Change their unit"
                + (scale == Scale.NONE ? ", or set scale=standard." : "."));
    }
}
