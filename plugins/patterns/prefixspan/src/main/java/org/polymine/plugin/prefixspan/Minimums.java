package org.polymine.plugin.prefixspan;

import java.math.BigDecimal;
import java.util.Objects;
import org.polymine.kernels.patterns.Thresholds;

/** Turns shares into least counts in exact arithmetic, so that the search compares only whole numbers. */
final class Minimums {
    private final long count;
    private final BigDecimal confidence;

    /** Filled as needed. Threads that race write the same value. */
    private final int[] confident;

    Minimums(SequenceParams params, int sequences) {
        count = Objects.requireNonNullElse(params.minCount(), (long) share(params.minSupport(), sequences));
        confidence = params.minConfidence();
        confident = new int[sequences + 1];
    }

    private static int share(BigDecimal share, int whole) {
        return (int) Thresholds.minCount(share, whole);
    }

    /** That of a frequent pattern. */
    long count() {
        return count;
    }

    /** That of a confident rule whose first part is in so many sequences. */
    int confident(int before) {
        int least = confident[before];
        if (least == 0) {
            least = share(confidence, before);
            confident[before] = least;
        }
        return least;
    }
}
