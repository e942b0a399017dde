package org.polymine.plugin.decompose;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.kernels.series.Values;

/** A decomposition that leaves out its unusual points. The worst go first, as they bend the fit of their neighbours. */
final class Screening {
    private static final int MAX_ROUNDS = 12;
    /** The chance that a series of normal noise has an unusual point. */
    private static final double ALPHA = 0.01;

    final Stl fit;
    final int[] unusual;
    /** Of the remainder of the other points. */
    final double deviation;

    Screening(double[] values, List<Integer> periods, @Nullable Double threshold, Context context) {
        double[] usual = values.clone();
        int known = Values.known(values).length;
        for (int round = 0; ; round++) {
            Stl tried = new Stl(usual, periods, context);
            double spread = deviation(tried.remainder);
            double limit = spread
                    * (threshold != null
                            ? threshold
                            : new TDistribution(Math.max(1, 0.7 * tried.freedom))
                                    .inverseCumulativeProbability(1 - ALPHA / 2 / known));
            double worst = Values.present(tried.remainder).map(Math::abs).max().orElse(0);
            if (worst <= limit || round == MAX_ROUNDS || Values.known(usual).length < 0.8 * known) {
                fit = tried;
                deviation = spread;
                unusual = IntStream.range(0, values.length)
                        .filter(at -> Double.isNaN(usual[at]) && !Double.isNaN(values[at]))
                        .toArray();
                return;
            }
            Arrays.setAll(
                    usual, at -> Math.abs(tried.remainder[at]) > Math.max(limit, 0.6 * worst) ? Double.NaN : usual[at]);
        }
    }

    /** The root mean square of all but the wild values; and more than rounding, in a standardised series. */
    private static double deviation(double[] remainder) {
        // Among small counts most values may be alike, and yet the others are not rare.
        double[] sizes = Values.present(remainder).map(Math::abs).sorted().toArray();
        double typical = Math.max(Values.robustDeviation(remainder), sizes[(sizes.length - 1) * 9 / 10] / 2);
        double limit = typical > 1e-6 ? 4 * typical : Double.POSITIVE_INFINITY;
        return Math.max(
                1e-4,
                Math.sqrt(Values.present(remainder)
                        .filter(value -> Math.abs(value) <= limit)
                        .map(value -> value * value)
                        .average()
                        .orElse(0)));
    }
}
