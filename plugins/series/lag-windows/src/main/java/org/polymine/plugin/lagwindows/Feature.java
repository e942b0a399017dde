package org.polymine.plugin.lagwindows;

import java.util.Arrays;
import java.util.Locale;
import org.polymine.kernels.series.Values;

/** A statistic of the known values from {@code nearest} to {@code farthest} steps before a row. */
record Feature(Statistic statistic, int nearest, int farthest) {
    /** A lag is the one value of its window. */
    enum Statistic {
        LAG,
        MEAN,
        SUM,
        MIN,
        MAX,
        DEVIATION,
        COUNT
    }

    String name() {
        return statistic.name().toLowerCase(Locale.ROOT) + "_"
                + (statistic == Statistic.LAG ? nearest : farthest - nearest + 1);
    }

    /** Of those in a range that are not NaN. */
    double of(double[] values, int from, int to) {
        int count = 0;
        double sum = 0;
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int at = from; at < to; at++) {
            if (!Double.isNaN(values[at])) {
                count++;
                sum += values[at];
                least = Math.min(least, values[at]);
                greatest = Math.max(greatest, values[at]);
            }
        }
        return count == 0 && statistic != Statistic.COUNT
                ? Double.NaN
                : switch (statistic) {
                    case LAG, MEAN -> sum / count;
                    case SUM -> sum;
                    case MIN -> least;
                    case MAX -> greatest;
                    case DEVIATION ->
                        count < 2
                                ? Double.NaN
                                : Math.sqrt(
                                        Values.variance(Arrays.copyOfRange(values, from, to)) * count / (count - 1));
                    case COUNT -> count;
                };
    }
}
