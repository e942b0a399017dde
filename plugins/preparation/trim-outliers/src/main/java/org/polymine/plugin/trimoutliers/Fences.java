package org.polymine.plugin.trimoutliers;

import java.util.Arrays;
import java.util.Optional;
import org.polymine.api.Field;
import org.polymine.kernels.bins.Distribution;
import org.polymine.kernels.statistics.Moments;

/**
 * The limits of one column's ordinary values.
 *
 * @param below how many training rows lie under the low one
 * @param above how many lie over the high one
 */
record Fences(Field field, double low, double high, long below, long above) {
    /** Empty where fences would erase the column: it is a flag, or so much of it is one value that the fences meet. */
    static Optional<Fences> of(Field field, double[] values, double[] weights, TrimOutliers.Params params) {
        Distribution distribution = new Distribution(values, weights);
        if (distribution.size() <= 2) {
            return Optional.empty();
        }
        return switch (params.method()) {
            case QUARTILES -> {
                double first = distribution.quantile(0.25);
                double third = distribution.quantile(0.75);
                yield around(field, values, first, third, params.ranges() * (third - first));
            }
            case DEVIATIONS ->
                Moments.of(values, weights)
                        .flatMap(moments -> around(
                                field,
                                values,
                                moments.mean(),
                                moments.mean(),
                                params.deviations() * moments.deviation()));
            case QUANTILES ->
                around(
                        field,
                        values,
                        distribution.quantile(params.tail()),
                        distribution.quantile(1 - params.tail()),
                        0);
        };
    }

    private static Optional<Fences> around(Field field, double[] values, double from, double to, double margin) {
        // A value that is on a fence on paper must not fall outside it by rounding.
        double slack = 1e-12 * (to / 2 - from / 2 + margin);
        double low = Math.max(-Double.MAX_VALUE, from - margin);
        double high = Math.min(Double.MAX_VALUE, to + margin);
        double least =
                Arrays.stream(values).filter(value -> value >= low - slack).reduce(low, Math::min);
        double most =
                Arrays.stream(values).filter(value -> value <= high + slack).reduce(high, Math::max);
        return low < high
                ? Optional.of(new Fences(
                        field,
                        least,
                        most,
                        Arrays.stream(values).filter(value -> value < least).count(),
                        Arrays.stream(values).filter(value -> value > most).count()))
                : Optional.empty();
    }

    /** False for a missing value. */
    boolean excludes(double value) {
        return value < low || value > high;
    }
}
