package org.polymine.kernels.statistics;

import java.util.Optional;
import org.apache.commons.numbers.core.Sum;

/**
 * The weighted mean and spread of a column's known values. Sums are kept in extended precision, so the order of the
 * rows does not show, and a constant column has exactly its value as its mean and a deviation of zero.
 *
 * @param deviation with n - 1, where a weight counts as that many rows; weights that average below one are first
 *     scaled to average one
 * @param range the greatest value less the least
 */
public record Moments(double mean, double deviation, double range) {

    /** Skips values that are NaN, and is empty if all are. */
    public static Optional<Moments> of(double[] values, double[] weights) {
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        Sum weightSum = Sum.create();
        int known = 0;
        for (int row = 0; row < values.length; row++) {
            if (!Double.isNaN(values[row])) {
                least = Math.min(least, values[row]);
                greatest = Math.max(greatest, values[row]);
                weightSum.add(weights[row]);
                known++;
            }
        }
        if (known == 0) {
            return Optional.empty();
        }
        if (least == greatest) {
            return Optional.of(new Moments(least, 0, 0));
        }
        // Working in a power of two near the largest value loses nothing, and keeps squares within range.
        double unit = Math.scalb(1.0, Math.getExponent(Math.max(-least, greatest)));
        double weight = weightSum.getAsDouble();
        Sum sum = Sum.create();
        for (int row = 0; row < values.length; row++) {
            if (!Double.isNaN(values[row])) {
                sum.add(weights[row] * (values[row] / unit));
            }
        }
        double mean = sum.getAsDouble() / weight;
        Sum squares = Sum.create();
        for (int row = 0; row < values.length; row++) {
            if (!Double.isNaN(values[row])) {
                double difference = values[row] / unit - mean;
                squares.add(weights[row] * difference * difference);
            }
        }
        double variance = squares.getAsDouble() / (weight - Math.min(1, weight / known));
        return Optional.of(new Moments(mean * unit, Math.sqrt(variance) * unit, greatest - least));
    }
}
