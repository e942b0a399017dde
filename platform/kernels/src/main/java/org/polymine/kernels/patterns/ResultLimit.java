package org.polymine.kernels.patterns;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;

/** Holds a run to {@code max-results}. Whether it fails depends on the total alone, never on the threads. */
final class ResultLimit {
    private static final int BATCH = 4096;

    /** What is being counted, which decides the advice. */
    enum Counted {
        ITEMSETS("frequent itemsets", "Raise min-support or min-count, set max-length"),
        RULES(
                "itemsets and rules",
                "Raise min-confidence, min-support or min-count, set max-length or max-consequent, set rules=false");

        private final String noun;
        private final String advice;

        Counted(String noun, String advice) {
            this.noun = noun;
            this.advice = advice;
        }
    }

    private final long maxResults;
    private final Context context;
    private final AtomicLong found = new AtomicLong();

    ResultLimit(long maxResults, Context context) {
        this.maxResults = maxResults;
        this.context = context;
    }

    /** The longest itemset, of at most {@code items}, whose subsets of up to {@code maxLength} fit the limit. */
    int longestAffordable(int items, int maxLength) {
        int length = 0;
        while (length < items && subsets(length + 1, maxLength) <= (double) maxResults) {
            length++;
        }
        return length;
    }

    private static double subsets(int length, int maxLength) {
        double total = 0;
        double ofSize = 1;
        for (int size = 1; size <= Math.min(length, maxLength); size++) {
            ofSize = ofSize * (length - size + 1) / size;
            total += ofSize;
        }
        return total;
    }

    RefusedException exceeded(Counted counted) {
        return new RefusedException(String.format(
                Locale.ROOT,
                "There are more than %,d %s, so the result would be incomplete. %s, or raise max-results.",
                maxResults,
                counted.noun,
                counted.advice));
    }

    /** The total so far, which lags by less than a batch for each open meter. */
    long found() {
        return found.get();
    }

    void restart() {
        found.set(0);
    }

    Meter meter(Counted counted) {
        return new Meter(counted);
    }

    /** One thread's count, which joins the total in batches; each batch also checks for a cancel. */
    final class Meter {
        private final Counted counted;
        private int pending;

        private Meter(Counted counted) {
            this.counted = counted;
        }

        void countOne() {
            if (++pending == BATCH) {
                flush();
            }
        }

        void flush() {
            context.checkCancelled();
            long total = found.addAndGet(pending);
            pending = 0;
            if (total > maxResults) {
                throw exceeded(counted);
            }
        }
    }
}
