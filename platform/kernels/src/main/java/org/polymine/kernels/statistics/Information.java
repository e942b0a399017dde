package org.polymine.kernels.statistics;

import java.util.stream.IntStream;

/** Entropy times weight, in bits: {@code term(total)} less the sum of {@code term(part)}. */
public final class Information {
    private static final double BITS_PER_NAT = 1 / Math.log(2);
    private static final double[] TERMS_OF_WHOLE_WEIGHTS =
            IntStream.range(0, 4096).mapToDouble(n -> n == 0 ? 0 : n * log2(n)).toArray();

    private Information() {}

    public static double log2(double value) {
        return Math.log(value) * BITS_PER_NAT;
    }

    /** Zero where rounding has left no weight, or less. */
    public static double term(double weight) {
        if (!(weight > 0)) {
            return 0;
        }
        int whole = (int) weight;
        return whole == weight && whole < TERMS_OF_WHOLE_WEIGHTS.length
                ? TERMS_OF_WHOLE_WEIGHTS[whole]
                : weight * log2(weight);
    }

    /** The bits needed to tell the classes of cases with these weights. */
    public static double of(double... classWeights) {
        double total = 0;
        for (double weight : classWeights) {
            total += weight;
        }
        double bits = term(total);
        for (double weight : classWeights) {
            bits -= term(weight);
        }
        return bits;
    }
}
