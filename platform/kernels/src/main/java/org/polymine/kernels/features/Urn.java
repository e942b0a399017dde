package org.polymine.kernels.features;

import java.util.random.RandomGenerator;

/** Draws positions with replacement, each in proportion to its weight. */
public final class Urn {
    private final double[] totals;

    /** Some weight must be above 0. */
    public Urn(double[] weights) {
        totals = weights.clone();
        for (int index = 1; index < totals.length; index++) {
            totals[index] += totals[index - 1];
        }
    }

    public int draw(RandomGenerator random) {
        double point = random.nextDouble(totals[totals.length - 1]);
        // Arrays.binarySearch could land on any of equal totals, and so on a position with no weight.
        int low = 0;
        for (int high = totals.length - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (totals[middle] > point) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** How often each position comes up in that many draws. */
    public int[] counts(int draws, RandomGenerator random) {
        int[] counts = new int[totals.length];
        for (int left = draws; left > 0; left--) {
            counts[draw(random)]++;
        }
        return counts;
    }
}
