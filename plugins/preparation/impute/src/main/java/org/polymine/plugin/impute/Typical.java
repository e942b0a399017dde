package org.polymine.plugin.impute;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Sum;
import org.polymine.api.Column;

/** The weighted median and mode of a column's known values; empty where it has none. */
final class Typical {
    /** Weights such as 0.1 + 0.2 and 0.3 are equal but for rounding. */
    private static final double TIE = 1e-11;

    private Typical() {}

    /** Of equally frequent labels, the first in alphabetical order, so that the order of the rows does not matter. */
    static Optional<String> label(Column.Nominal column, List<String> labels, double[] weights) {
        Sum[] sums = new Sum[labels.size()];
        Arrays.setAll(sums, code -> Sum.create());
        for (int row = 0; row < column.size(); row++) {
            if (!column.isMissing(row)) {
                sums[column.code(row)].add(weights[row]);
            }
        }
        double most = Arrays.stream(sums).mapToDouble(Sum::getAsDouble).max().orElse(0);
        return IntStream.range(0, labels.size())
                .filter(code -> most > 0 && sums[code].getAsDouble() >= most * (1 - TIE))
                .mapToObj(labels::get)
                .min(Comparator.naturalOrder());
    }

    /** Where exactly half the weight lies on each side of a gap between values, the middle of that gap. */
    static Optional<Double> median(double[] values, double[] weights) {
        double[] sorted = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        if (sorted.length == 0) {
            return Optional.empty();
        }
        // Equal values all find the same place, so each value's weight gathers there.
        double[] weightAt = new double[sorted.length];
        for (int row = 0; row < values.length; row++) {
            if (!Double.isNaN(values[row])) {
                weightAt[Arrays.binarySearch(sorted, values[row])] += weights[row];
            }
        }
        double half = Sum.of(weightAt).getAsDouble() / 2;
        double lower = sorted[firstReaching(half * (1 - TIE), weightAt)];
        double upper = sorted[firstReaching(half * (1 + TIE), weightAt)];
        return Optional.of(lower == upper ? lower : lower / 2 + upper / 2);
    }

    private static int firstReaching(double weight, double[] weightAt) {
        Sum passed = Sum.create();
        int place = 0;
        while (passed.add(weightAt[place]).getAsDouble() < weight) {
            place++;
        }
        return place;
    }
}
