package org.polymine.kernels.bins;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The distinct known values of a column in ascending order, and how many rows each stands for. */
public final class Distribution {
    private final double[] values;
    private final int[] ranks;
    private final double[] weightBefore;

    /** Skips values that are NaN. Weights that average below one are first scaled to average one. */
    public Distribution(double[] column, double[] weights) {
        // Adding zero makes one value of 0.0 and -0.0.
        double[] sorted = Arrays.stream(column)
                .filter(value -> !Double.isNaN(value))
                .map(value -> value + 0.0)
                .sorted()
                .toArray();
        values = IntStream.range(0, sorted.length)
                .filter(index -> index == 0 || sorted[index] > sorted[index - 1])
                .mapToDouble(index -> sorted[index])
                .toArray();
        ranks = Arrays.stream(column)
                .mapToInt(value -> Double.isNaN(value) ? -1 : Arrays.binarySearch(values, value + 0.0))
                .toArray();
        double[] weightAt = Weights.byCode(ranks, values.length, weights);
        double mean = Math.min(1, Arrays.stream(weightAt).sum() / sorted.length);
        weightBefore = new double[values.length + 1];
        for (int rank = 0; rank < values.length; rank++) {
            weightBefore[rank + 1] = weightBefore[rank] + weightAt[rank] / mean;
        }
    }

    /** The number of distinct values. */
    public int size() {
        return values.length;
    }

    public double value(int rank) {
        return values[rank];
    }

    /** For each row, the position of its value, or -1. A fresh copy. */
    public int[] ranks() {
        return ranks.clone();
    }

    /** The weight of the lowest {@code count} values. */
    public double weightOfLowest(int count) {
        return weightBefore[count];
    }

    /** How many of the values are at most this one. */
    public int countUpTo(double value) {
        int found = Arrays.binarySearch(values, value + 0.0);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /**
     * The mean over one row's width of the sorted rows, from position {@code share * (n - 1)}. With whole weights that
     * is Hyndman and Fan's definition 7, the default of R and NumPy. It needs at least one value.
     */
    public double quantile(double share) {
        double from = share * (weightBefore[values.length] - 1);
        int rank = 0;
        while (rank + 1 < values.length && weightBefore[rank + 1] <= from) {
            rank++;
        }
        double quantile = values[rank];
        for (rank++; rank < values.length && weightBefore[rank] < from + 1; rank++) {
            double beyond = from + 1 - weightBefore[rank];
            quantile += beyond * values[rank] - beyond * values[rank - 1];
        }
        return quantile;
    }
}
