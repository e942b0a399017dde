package org.polymine.kernels.bins;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.FieldType;
import org.polymine.kernels.statistics.Information;

/**
 * Cuts a quantity where that tells most about a class, and cuts each side again while the gain pays for describing the
 * cut (Fayyad and Irani, "Multi-interval discretization of continuous-valued attributes for classification learning",
 * IJCAI 1993). It takes one sort, and one pass over the rows for each level of cuts.
 */
public final class EntropyCuts {
    /** Sums that are equal on paper differ by less than this for each row. */
    private static final double TIE = 1e-10;

    private final int[] classes;
    private final int classCount;
    private final double[] weights;
    private final Context context;

    public EntropyCuts(int[] classes, int classCount, double[] weights, Context context) {
        this.classes = classes;
        this.classCount = classCount;
        this.weights = Weights.asRows(weights);
        this.context = context;
    }

    /** As the paper has it, which may be no cut at all. */
    public Bins bins(FieldType type, Distribution values) {
        return cut(type, values, false);
    }

    /** Makes the best first cut whether or not it pays, so that a weak column is not lost. */
    public Bins atLeastTwoBins(FieldType type, Distribution values) {
        return cut(type, values, true);
    }

    /** Positions in the sorted rows. */
    private record Span(int from, int to) {}

    private Bins cut(FieldType type, Distribution values, boolean insist) {
        int[] ranks = values.ranks();
        int[] sorted = IntStream.range(0, ranks.length)
                .filter(row -> ranks[row] >= 0)
                .mapToLong(row -> ((long) ranks[row] << Integer.SIZE) | row)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
        IntStream.Builder cuts = IntStream.builder();
        Deque<Span> open = new ArrayDeque<>(List.of(new Span(0, sorted.length)));
        while (!open.isEmpty()) {
            context.checkCancelled();
            Span span = open.pop();
            double[] all = tally(sorted, span.from(), span.to());
            int best = bestCut(sorted, ranks, span, all);
            if (best < 0) {
                continue;
            }
            boolean pays = pays(all, tally(sorted, span.from(), best), tally(sorted, best, span.to()));
            if (pays || (insist && span.to() - span.from() == sorted.length)) {
                cuts.add(ranks[sorted[best]]);
            }
            if (pays) {
                open.push(new Span(span.from(), best));
                open.push(new Span(best, span.to()));
            }
        }
        return Bins.below(type, values, cuts.build());
    }

    private double[] tally(int[] sorted, int from, int to) {
        double[] sums = new double[classCount];
        for (int position = from; position < to; position++) {
            sums[classes[sorted[position]]] += weights[sorted[position]];
        }
        return sums;
    }

    /** The first position above the cut that leaves the least entropy, and of equals the lowest; or -1. */
    private int bestCut(int[] sorted, int[] ranks, Span span, double[] all) {
        double total = Arrays.stream(all).sum();
        double[] below = new double[classCount];
        double[] terms = Arrays.stream(all).map(Information::term).toArray();
        double termSum = Arrays.stream(terms).sum();
        double passed = 0;
        double least = Double.POSITIVE_INFINITY;
        int best = -1;
        for (int next = span.from() + 1; next < span.to(); next++) {
            int row = sorted[next - 1];
            int label = classes[row];
            passed += weights[row];
            below[label] += weights[row];
            double term = Information.term(below[label]) + Information.term(all[label] - below[label]);
            termSum += term - terms[label];
            terms[label] = term;
            if (ranks[sorted[next]] != ranks[row]) {
                double bits = Information.term(passed) + Information.term(total - passed) - termSum;
                if (bits < least - TIE * total) {
                    least = bits;
                    best = next;
                }
            }
        }
        return best;
    }

    private static boolean pays(double[] all, double[] below, double[] above) {
        long present = present(all);
        double gain = Information.of(all) - Information.of(below) - Information.of(above);
        // log2(3^k - 2), without the power's overflow.
        double partitions = present * Information.log2(3) + Information.log2(1 - 2 * Math.pow(3, (double) -present));
        double rows = Math.max(1, Arrays.stream(all).sum() - 1);
        return present > 1
                && gain > Information.log2(rows) + partitions - codeBook(all) + codeBook(below) + codeBook(above);
    }

    private static double codeBook(double[] classWeights) {
        return present(classWeights)
                * Information.of(classWeights)
                / Arrays.stream(classWeights).sum();
    }

    private static long present(double[] classWeights) {
        return Arrays.stream(classWeights).filter(weight -> weight > 0).count();
    }
}
