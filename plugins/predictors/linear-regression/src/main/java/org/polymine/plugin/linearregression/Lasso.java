package org.polymine.plugin.linearregression;

import org.polymine.api.Context;
import org.polymine.kernels.linear.Covariances;

/**
 * Minimises half the mean squared error plus a multiple of the slopes' absolute sum, one slope at a time (Friedman,
 * Hastie and Tibshirani, "Regularization paths for generalized linear models via coordinate descent", 2010).
 */
final class Lasso {
    private static final int MAX_ROUNDS = 10_000;

    private final Covariances covariances;
    private final double[] slopes;

    /** Each column's covariance with the present errors. */
    private final double[] pulls;

    Lasso(Covariances covariances) {
        this.covariances = covariances;
        slopes = new double[covariances.slopes()];
        pulls = covariances.withTarget();
    }

    /** Goes on from the last solution, and returns whether the slopes settled. */
    boolean solve(double strength, double tolerance, Context context) {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            context.checkCancelled();
            double largest = 0;
            for (int slope = 0; slope < slopes.length; slope++) {
                largest = Math.max(largest, improve(slope, strength));
            }
            if (largest < tolerance) {
                return true;
            }
        }
        return false;
    }

    /** Returns how far the predictions moved. */
    private double improve(int slope, double strength) {
        double[] among = covariances.among(slope);
        double variance = among[slope];
        double pull = pulls[slope] + variance * slopes[slope];
        // A copy of a column that is in pulls exactly as hard as the penalty, but for rounding.
        boolean enters = variance > 1e-12 && Math.abs(pull) > strength * (1 + 1e-9);
        double next = enters ? (pull - Math.copySign(strength, pull)) / variance : 0;
        double change = next - slopes[slope];
        if (change == 0) {
            return 0;
        }
        slopes[slope] = next;
        for (int other = 0; other < pulls.length; other++) {
            pulls[other] -= change * among[other];
        }
        return Math.abs(change) * Math.sqrt(variance);
    }

    double[] slopes() {
        return slopes.clone();
    }
}
