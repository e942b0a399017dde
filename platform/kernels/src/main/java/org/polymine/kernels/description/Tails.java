package org.polymine.kernels.description;

import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.apache.commons.numbers.gamma.RegularizedGamma;

/** Evidence against chance, as minus the natural logarithm of a p-value, so that the strongest findings can still be ranked. */
public final class Tails {
    private static final double UNDERFLOW = 1e-280;

    private Tails() {}

    public static double chiSquared(double statistic, double freedom) {
        if (freedom < 1 || !(statistic > 0)) {
            return 0;
        }
        double shape = freedom / 2;
        double half = statistic / 2;
        double tail = RegularizedGamma.Q.value(shape, half);
        return tail > UNDERFLOW
                ? -Math.log(tail)
                : half + LogGamma.value(shape) + Math.log1p((1 - shape) / half) + (1 - shape) * Math.log(half);
    }

    /** Both tails of Student's t, given its square. */
    public static double student(double squared, double freedom) {
        if (!(squared > 0)) {
            return 0;
        }
        double tail = RegularizedBeta.value(freedom / (freedom + squared), freedom / 2, 0.5);
        return tail > UNDERFLOW ? -Math.log(tail) : freedom / 2 * Math.log1p(squared / freedom);
    }

    /** Fisher's exact test, one-sided: at least {@code hits} marked rows among those drawn. */
    public static double atLeast(long hits, long drawn, long marked, long all) {
        if (hits * all <= drawn * marked) {
            // No more than expected, so p is about a half or more.
            return 0;
        }
        double term = 1;
        double sum = 1;
        for (long count = hits; count < Math.min(drawn, marked) && term > 1e-17 * sum; count++) {
            term *= (double) (marked - count) * (drawn - count) / ((count + 1.0) * (all - marked - drawn + count + 1));
            sum += term;
        }
        return logChoose(all, drawn) - logChoose(marked, hits) - logChoose(all - marked, drawn - hits) - Math.log(sum);
    }

    public static double logChoose(long all, long some) {
        return LogGamma.value(all + 1.0) - LogGamma.value(some + 1.0) - LogGamma.value(all - some + 1.0);
    }

    /** The p-value, which is 0 where it is too small for a double. */
    public static double p(double evidence) {
        return Math.min(1, Math.exp(-evidence));
    }
}
