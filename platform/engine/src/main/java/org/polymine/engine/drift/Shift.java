package org.polymine.engine.drift;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/**
 * How far one input's new rows are from its training rows.
 *
 * @param psi the population stability index: over the bins, the sum of (new - old) ln(new / old) of their shares
 * @param beyondChance whether a G-test tells the two apart; in few rows, a high index is often chance alone
 * @param unseen the share of the new rows whose label training never saw
 */
public record Shift(
        String column, double psi, boolean beyondChance, double missingBefore, double missing, double unseen) {
    /** How often rows like the training rows may pass the test, over all of a model's inputs. */
    private static final double FALSE_ALARMS = 0.001;

    /** Half a row in each bin keeps the logarithm of an empty one finite. */
    private static final double SMOOTHING = 0.5;

    static Shift of(Spread trained, long[] after, int inputs) {
        long[] before = trained.counts().stream().mapToLong(Long::longValue).toArray();
        double rowsBefore = (double) Arrays.stream(before).sum();
        double rowsAfter = (double) Arrays.stream(after).sum();
        int[] bins = IntStream.range(0, before.length)
                .filter(bin -> before[bin] + after[bin] > 0)
                .toArray();
        if (rowsBefore == 0 || rowsAfter == 0) {
            return new Shift(trained.column(), 0, false, 0, 0, 0);
        }
        double psi = 0;
        double g = 0;
        for (int bin : bins) {
            double old = (before[bin] + SMOOTHING) / (rowsBefore + SMOOTHING * bins.length);
            double now = (after[bin] + SMOOTHING) / (rowsAfter + SMOOTHING * bins.length);
            psi += (now - old) * Math.log(now / old);
            double pooled = (before[bin] + after[bin]) / (rowsBefore + rowsAfter);
            g += deviance(before[bin], pooled * rowsBefore) + deviance(after[bin], pooled * rowsAfter);
        }
        int missing = before.length - 1;
        return new Shift(
                trained.column(),
                psi,
                bins.length > 1
                        && ChiSquaredDistribution.of(bins.length - 1).survivalProbability(g) < FALSE_ALARMS / inputs,
                before[missing] / rowsBefore,
                after[missing] / rowsAfter,
                trained instanceof Spread.Labelled ? after[missing - 1] / rowsAfter : 0);
    }

    private static double deviance(long rows, double expected) {
        return rows == 0 ? 0 : 2.0 * rows * Math.log(rows / expected);
    }

    public boolean exceeds(double bound) {
        return beyondChance && psi > bound;
    }
}
