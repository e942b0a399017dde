package org.polymine.kernels.linear;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.polymine.api.Context;
import org.polymine.kernels.features.Design;

/** The covariances, with n, among a design's columns and with a target. Slope 0 belongs to column 1. */
public final class Covariances {
    private final double[] means;
    private final double targetMean;
    private final double[][] among;
    private final double[] withTarget;

    /** Rows may have a weight of 0. */
    public Covariances(Design design, double[] target, double[] weights, Context context) {
        double total = Arrays.stream(weights).sum();
        double[] shares = Arrays.stream(weights).map(weight -> weight / total).toArray();
        double[][] products = design.crossProducts(shares, context);
        double[] targetProducts = design.sum(IntStream.range(0, shares.length)
                .mapToDouble(row -> shares[row] * target[row])
                .toArray());
        means = Arrays.copyOfRange(products[0], 1, design.width());
        targetMean = targetProducts[0];
        among = new double[means.length][means.length];
        withTarget = new double[means.length];
        for (int slope = 0; slope < means.length; slope++) {
            withTarget[slope] = targetProducts[slope + 1] - means[slope] * targetMean;
            for (int other = 0; other < means.length; other++) {
                among[slope][other] = products[slope + 1][other + 1] - means[slope] * means[other];
            }
        }
    }

    public int slopes() {
        return means.length;
    }

    /** Not to be changed. */
    public double[] among(int slope) {
        return among[slope];
    }

    /** A fresh copy. */
    public double[] withTarget() {
        return withTarget.clone();
    }

    /** The slopes that minimise the mean squared error plus {@code strength} times the sum of their squares. */
    public double[] ridge(double strength) {
        if (slopes() == 0) {
            return new double[0];
        }
        Array2DRowRealMatrix matrix = new Array2DRowRealMatrix(among);
        for (int slope = 0; slope < slopes(); slope++) {
            // Rounding can leave dependent columns a variance just below 0.
            matrix.addToEntry(slope, slope, Math.max(strength, 1e-12 * among[slope][slope]));
        }
        return new CholeskyDecomposition(matrix, 1, 0)
                .getSolver()
                .solve(new ArrayRealVector(withTarget))
                .toArray();
    }

    /** A coefficient for each of the design's columns: the best intercept for these slopes, and then the slopes. */
    public double[] withIntercept(double[] slopes) {
        double[] coefficients = new double[slopes.length + 1];
        coefficients[0] = targetMean;
        for (int slope = 0; slope < slopes.length; slope++) {
            coefficients[0] -= slopes[slope] * means[slope];
            coefficients[slope + 1] = slopes[slope];
        }
        return coefficients;
    }
}
