package org.polymine.plugin.bayesianmixture;

import java.util.Arrays;
import org.polymine.api.Column;
import org.polymine.kernels.space.Cloud;

/** The expected sums over one class's cases. Those of numbers are taken around the class's mean, which keeps their digits. */
final class Tally {
    private final double[] origin;
    private final double[] sums;
    private final double[][] counts;
    final Triangle products;
    double weight;

    Tally(Kind kind) {
        origin = kind.mean;
        sums = new double[origin.length];
        products = new Triangle(origin.length, kind.covariance.isFull());
        counts = Arrays.stream(kind.logChances)
                .map(slots -> new double[slots.length])
                .toArray(double[][]::new);
    }

    void add(double share, double[] differences, int[] slots) {
        weight += share;
        Cloud.addTimes(sums, share, differences);
        products.addProducts(share, differences);
        for (int column = 0; column < slots.length; column++) {
            if (slots[column] != Column.Nominal.MISSING) {
                counts[column][slots[column]] += share;
            }
        }
    }

    void add(Tally later) {
        weight += later.weight;
        Cloud.addTimes(sums, 1, later.sums);
        for (int line = 0; line < sums.length; line++) {
            Cloud.addTimes(products.lines[line], 1, later.products.lines[line]);
        }
        for (int column = 0; column < counts.length; column++) {
            Cloud.addTimes(counts[column], 1, later.counts[column]);
        }
    }

    /** The most probable class. As in AutoClass, the prior of a column of categories is one row, spread over its labels. */
    Kind estimate(double share, double[] floors) {
        double[] shift = Arrays.stream(sums).map(sum -> sum / weight).toArray();
        Triangle covariance = new Triangle(sums.length, products.isFull());
        for (int line = 0; line < sums.length; line++) {
            Cloud.addTimes(covariance.lines[line], 1 / weight, products.lines[line]);
        }
        covariance.addProducts(-1, shift);
        Cloud.addTimes(shift, 1, origin);
        double[][] logChances = Arrays.stream(counts)
                .map(slots -> {
                    double total = Arrays.stream(slots).sum() + 1;
                    return Arrays.stream(slots)
                            .map(count -> Math.log((count + 1.0 / slots.length) / total))
                            .toArray();
                })
                .toArray(double[][]::new);
        return new Kind(share, shift, covariance.floored(floors), logChances);
    }
}
