package org.polymine.plugin.gradientboosting;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.trees.Radix;

/**
 * Finds the best test of one leaf in its histogram. It works in the whole units of the {@link Slopes}. A histogram holds no
 * counts, so a side's rows are taken to be the leaf's in proportion to its curvature; for a numeric target that is exact.
 */
final class SplitSearch {
    /** A side must have this much curvature, so that no step rests on rows that are already certain. */
    private static final double LEAST_CURVATURE = 1e-3;

    /** Rounding the rows' slopes may cost a side this share of its rows, or feign this share of a gain. */
    private static final double ROUNDING = 1e-6;

    private final long[] histogram;
    private final long sum;
    private final double penalty;
    private final double leastSide;
    private final double unsplit;
    private final double gainUnit;

    private double best;
    private long bestLeft;

    /** Takes the leaf's sum of slopes, and the share of its rows that min-leaf is. */
    SplitSearch(long[] histogram, long sum, Slopes slopes, double l2, double leastShare) {
        this.histogram = histogram;
        this.sum = sum;
        penalty = l2 / slopes.curvatureUnit;
        leastSide = Math.max(
                1,
                Math.max(LEAST_CURVATURE / slopes.curvatureUnit, leastShare * Slopes.curvature(sum) * (1 - ROUNDING)));
        double fall = Slopes.fall(sum);
        unsplit = fall * fall / (Slopes.curvature(sum) + penalty);
        gainUnit = slopes.fallUnit * (slopes.fallUnit / slopes.curvatureUnit);
    }

    /** Null if no test is allowed, or none gains though it must. Of equals, that on the earlier column wins. */
    @Nullable
    Split best(Bins bins, boolean mustGain) {
        double least = unsplit * (1 + ROUNDING);
        best = mustGain ? least : -1;
        int bestColumn = -1;
        BitSet left = null;
        for (int column = 0; column < bins.columns.size(); column++) {
            BinnedColumn binned = bins.columns.get(column);
            BitSet better = binned.numeric
                    ? betterThreshold(bins.offsets[column], binned.count)
                    : betterSubset(bins.offsets[column], binned.count);
            if (better != null) {
                bestColumn = column;
                left = better;
            }
        }
        return left == null
                ? null
                : new Split(bestColumn, left, bestLeft, best > least ? (best - unsplit) * gainUnit : 0);
    }

    /** Whether the division with this left side is allowed, and is the best so far. */
    private boolean offer(long left) {
        long right = sum - left;
        if (Slopes.curvature(left) < leastSide || Slopes.curvature(right) < leastSide) {
            return false;
        }
        double leftFall = Slopes.fall(left);
        double rightFall = Slopes.fall(right);
        double score = leftFall * leftFall / (Slopes.curvature(left) + penalty)
                + rightFall * rightFall / (Slopes.curvature(right) + penalty);
        if (score > best) {
            best = score;
            bestLeft = left;
            return true;
        }
        return false;
    }

    private @Nullable BitSet betterThreshold(int offset, int count) {
        long gaps = histogram[offset + BinnedColumn.GAPS];
        long low = 0;
        int lastLow = -1;
        boolean gapsLeft = false;
        for (int bin = 1; bin < count; bin++) {
            if (histogram[offset + bin] != 0) {
                low += histogram[offset + bin];
                if (offer(low)) {
                    lastLow = bin;
                    gapsLeft = gaps == 0 && leftIsHeavier();
                }
                if (gaps != 0 && offer(low + gaps)) {
                    lastLow = bin;
                    gapsLeft = true;
                }
            }
        }
        if (lastLow < 0) {
            return null;
        }
        int firstHigh = lastLow + 1;
        while (firstHigh < count && histogram[offset + firstHigh] == 0) {
            firstHigh++;
        }
        // The sides share the empty bins between them.
        BitSet left = new BitSet();
        left.set(gapsLeft ? 0 : 1, firstHigh == count ? count : (lastLow + firstHigh + 1) / 2);
        return left;
    }

    private boolean leftIsHeavier() {
        return Slopes.curvature(bestLeft) >= Slopes.curvature(sum - bestLeft);
    }

    /**
     * Cuts the labels in the order of their steps (Fisher 1958). Those too light to judge go together with the gaps, and
     * that side is the right, where labels that no row here had go too.
     */
    private @Nullable BitSet betterSubset(int offset, int count) {
        long rest = histogram[offset + BinnedColumn.GAPS];
        double[] steps = new double[count];
        for (int bin = 1; bin < count; bin++) {
            long cell = histogram[offset + bin];
            boolean judged = Slopes.curvature(cell) >= leastSide;
            steps[bin] = judged ? step(cell) : Double.NaN;
            rest += judged ? 0 : cell;
        }
        steps[BinnedColumn.GAPS] = rest == 0 ? Double.NaN : step(rest);
        int[] order = Radix.order(steps);
        long low = 0;
        int taken = 0;
        for (int i = 0; i + 1 < order.length; i++) {
            low += order[i] == BinnedColumn.GAPS ? rest : histogram[offset + order[i]];
            taken = offer(low) ? i + 1 : taken;
        }
        if (taken == 0) {
            return null;
        }
        BitSet lows = new BitSet();
        BitSet highs = new BitSet();
        for (int i = 0; i < order.length; i++) {
            (i < taken ? lows : highs).set(order[i]);
        }
        if (rest == 0 ? leftIsHeavier() : lows.get(BinnedColumn.GAPS)) {
            bestLeft = sum - bestLeft;
            return highs;
        }
        return lows;
    }

    /** As if the label had min-leaf more rows with no error, which keeps light labels from the ends of the order. */
    private double step(long cell) {
        return Slopes.fall(cell) / (Slopes.curvature(cell) + penalty + leastSide);
    }
}
