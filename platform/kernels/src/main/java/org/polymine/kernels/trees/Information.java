package org.polymine.kernels.trees;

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

    public static double term(double weight) {
        int whole = (int) weight;
        return whole == weight && whole < TERMS_OF_WHOLE_WEIGHTS.length
                ? TERMS_OF_WHOLE_WEIGHTS[whole]
                : weight * log2(weight);
    }

    /** The bits needed to tell the classes of cases with these weights. */
    public static double of(double[] classWeights) {
        double bits = term(Sample.sum(classWeights));
        for (double weight : classWeights) {
            bits -= term(weight);
        }
        return bits;
    }
}
