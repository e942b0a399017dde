package org.polymine.kernels.bins;

/** Information in bits. */
public final class Bits {
    private static final double PER_NAT = 1 / Math.log(2);

    private Bits() {}

    public static double log2(double value) {
        return Math.log(value) * PER_NAT;
    }

    /** {@code weight * log2(weight)}, which is zero where rounding has left no weight or less. */
    public static double term(double weight) {
        return weight > 0 ? weight * log2(weight) : 0;
    }

    /** Entropy times weight: the bits needed to tell the classes of rows with these weights. */
    public static double toTell(double... classWeights) {
        double total = 0;
        double terms = 0;
        for (double weight : classWeights) {
            total += weight;
            terms += term(weight);
        }
        return term(total) - terms;
    }
}
