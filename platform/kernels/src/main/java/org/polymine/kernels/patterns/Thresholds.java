package org.polymine.kernels.patterns;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Exact arithmetic on counts. Shares become bounds on counts, so that inner loops compare only whole numbers. */
public final class Thresholds {
    private static final MathContext SUGGESTED_DIGITS = new MathContext(3, RoundingMode.FLOOR);

    private Thresholds() {}

    /** The least count that is a share of the total, and at least 1. */
    public static long minCount(BigDecimal share, long total) {
        BigDecimal least = share.multiply(BigDecimal.valueOf(total));
        // Comparing first spares rounding a share such as 1e-999999999.
        return least.compareTo(BigDecimal.ONE) <= 0
                ? 1
                : least.setScale(0, RoundingMode.CEILING).longValueExact();
    }

    /** The highest count that the left side of a confident rule may have, where its two sides have {@code count}. */
    static long maxAntecedentCount(BigDecimal minConfidence, long count, long total) {
        BigDecimal both = BigDecimal.valueOf(count);
        return minConfidence.multiply(BigDecimal.valueOf(total)).compareTo(both) <= 0
                ? total
                : both.divide(minConfidence, 0, RoundingMode.FLOOR).longValueExact();
    }

    /** Compares {@code part / whole} with {@code otherPart / otherWhole}, in 128 bits. None is negative. */
    static int compareShares(long part, long whole, long otherPart, long otherWhole) {
        int high = Long.compare(Math.multiplyHigh(part, otherWhole), Math.multiplyHigh(otherPart, whole));
        return high != 0 ? high : Long.compareUnsigned(part * otherWhole, otherPart * whole);
    }

    /** The product of two numbers above zero, or the greatest long if it is more. */
    static long times(long one, long other) {
        return one > Long.MAX_VALUE / other ? Long.MAX_VALUE : one * other;
    }

    /** A short decimal that {@code part / whole} meets as a threshold. */
    public static String metBy(long part, long whole) {
        return BigDecimal.valueOf(part)
                .divide(BigDecimal.valueOf(whole), SUGGESTED_DIGITS)
                .stripTrailingZeros()
                .toPlainString();
    }
}
