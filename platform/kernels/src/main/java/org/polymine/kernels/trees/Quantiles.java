package org.polymine.kernels.trees;

/** Puts ascending values in bins of about equal weight. */
public final class Quantiles {
    private Quantiles() {}

    /**
     * The bin of each value, given their weights. With enough bins each has its own. A value that would fill a bin alone
     * does so, and the other values share the other bins evenly.
     */
    public static int[] bins(double[] weights, int most) {
        double heavy = Sample.sum(weights) / most;
        double lightLeft = 0;
        int heavyLeft = 0;
        for (double weight : weights) {
            lightLeft += weight < heavy ? weight : 0;
            heavyLeft += weight < heavy ? 0 : 1;
        }
        int[] bins = new int[weights.length];
        int bin = 0;
        double filled = 0;
        for (int value = 0; value < weights.length; value++) {
            double weight = weights[value];
            int binsLeft = most - bin;
            double share = (lightLeft + filled) / Math.max(1, binsLeft - heavyLeft);
            if (value > 0
                    && binsLeft > 1
                    && (weights.length - value < binsLeft
                            || weight >= heavy
                            || weights[value - 1] >= heavy
                            || filled + weight / 2 > share)) {
                bin++;
                filled = 0;
            }
            bins[value] = bin;
            if (weight < heavy) {
                filled += weight;
                lightLeft -= weight;
            } else {
                heavyLeft--;
            }
        }
        return bins;
    }
}
