package org.polymine.kernels.linear;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.util.CombinatoricsUtils;
import org.polymine.kernels.features.Term;
import org.polymine.kernels.features.Terms;

/** One term's coefficient in the columns' own units, as a linear combination of the coefficients of standardised terms. */
public final class OwnUnits {
    private final int[] sources;
    private final double[] factors;

    /** Divides the result. It is kept apart because its square may be out of range. */
    private final double unit;

    /** Gives the covariance of two terms' coefficients. */
    @FunctionalInterface
    public interface Covariance {
        double of(int term, int other);
    }

    /** Multiplying out a power of a centred number adds to each lower power, down to the intercept. */
    public OwnUnits(Terms terms, int index) {
        Term own = terms.get(index);
        int exponent = own instanceof Term.Power power ? power.exponent() : 0;
        unit = own instanceof Term.Power power ? Math.pow(power.scale(), exponent) : 1;
        sources = IntStream.range(index, terms.size())
                .takeWhile(other -> index == 0 || terms.get(other).input() == own.input())
                .filter(other -> other == index
                        || (terms.get(other) instanceof Term.Power higher
                                && (index == 0 || higher.input() == own.input())))
                .toArray();
        factors = Arrays.stream(sources)
                .mapToDouble(source -> terms.get(source) instanceof Term.Power higher
                        ? CombinatoricsUtils.binomialCoefficientDouble(higher.exponent(), exponent)
                                * Math.pow(-higher.centre() / higher.scale(), higher.exponent() - exponent)
                        : 1)
                .toArray();
    }

    public double coefficient(double[] coefficients) {
        return IntStream.range(0, sources.length)
                        .mapToDouble(at -> factors[at] * coefficients[sources[at]])
                        .sum()
                / unit;
    }

    public double standardError(Covariance covariance) {
        double variance = 0;
        for (int at = 0; at < sources.length; at++) {
            for (int other = 0; other < sources.length; other++) {
                variance += factors[at] * factors[other] * covariance.of(sources[at], sources[other]);
            }
        }
        return Math.sqrt(variance) / unit;
    }
}
