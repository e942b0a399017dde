package org.polymine.kernels.patterns;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Turns shares into bounds on counts in exact arithmetic, so that inner loops compare only whole numbers. */
final class Thresholds {
    private static final MathContext SUGGESTED_DIGITS = new MathContext(3, RoundingMode.FLOOR);

    private Thresholds() {}

    /** The least count of a frequent itemset. */
    static long minCount(PatternParams params, int baskets) {
        Long given = params.minCount();
        if (given != null) {
            return given;
        }
        BigDecimal least = params.minSupport().multiply(BigDecimal.valueOf(baskets));
        // Comparing first spares rounding a share such as 1e-999999999.
        return least.compareTo(BigDecimal.ONE) <= 0
                ? 1
                : least.setScale(0, RoundingMode.CEILING).longValueExact();
    }

    /** The most baskets that may hold the left side of a confident rule whose two sides are in {@code count}. */
    static int maxAntecedentCount(BigDecimal minConfidence, int count, int baskets) {
        BigDecimal both = BigDecimal.valueOf(count);
        return minConfidence.multiply(BigDecimal.valueOf(baskets)).compareTo(both) <= 0
                ? baskets
                : both.divide(minConfidence, 0, RoundingMode.FLOOR).intValueExact();
    }

    /** A short decimal that {@code part / whole} meets as a threshold. */
    static String metBy(long part, long whole) {
        return BigDecimal.valueOf(part)
                .divide(BigDecimal.valueOf(whole), SUGGESTED_DIGITS)
                .stripTrailingZeros()
                .toPlainString();
    }
}
