package org.polymine.plugin.bayesianmixture;

import java.util.BitSet;
import java.util.stream.IntStream;

/** A class's normal distribution as it bears on cases with the same gaps: the density of what is known, and what the rest should be. */
final class Marginal {
    private static final double LEAST_VARIANCE = 1e-14;

    private final Kind kind;

    /** The known numbers, and then the missing ones. */
    private final int[] order;

    private final int known;
    private final Triangle factor;
    private final double logConstant;
    private final double[] whitened;

    /** The last case's differences from the mean, where a gap has the difference that is to be expected. */
    final double[] differences;

    Marginal(Kind kind, BitSet gaps) {
        this.kind = kind;
        int size = kind.mean.length;
        order = IntStream.concat(IntStream.range(0, size).filter(index -> !gaps.get(index)), gaps.stream())
                .toArray();
        known = size - gaps.cardinality();
        factor = kind.covariance.factor(order, variable -> LEAST_VARIANCE);
        double constant = Math.log(kind.share) - 0.5 * known * Math.log(2 * Math.PI);
        for (int line = 0; line < known; line++) {
            constant -= Math.log(factor.get(line, line));
        }
        logConstant = constant;
        whitened = new double[size];
        differences = new double[size];
    }

    /** The logarithm of the chance that a case is of this class and has these values. */
    double logJoint(double[] numbers, int[] slots) {
        double square = 0;
        for (int line = 0; line < order.length; line++) {
            double[] entries = factor.lines[line];
            int last = entries.length - 1;
            double expected = 0;
            for (int index = 0; index < last; index++) {
                expected += entries[index] * whitened[index];
            }
            int variable = order[line];
            differences[variable] = line < known ? numbers[variable] - kind.mean[variable] : expected;
            whitened[line] = (differences[variable] - expected) / entries[last];
            square += whitened[line] * whitened[line];
        }
        return logConstant - 0.5 * square + kind.logChanceOf(slots);
    }

    /** Adds the covariance that the missing numbers have left, for cases of this much weight. */
    void addDoubt(Triangle sums, double weight) {
        for (int line = known; line < order.length; line++) {
            for (int other = Math.max(known, factor.first(line)); other <= line; other++) {
                sums.add(order[line], order[other], weight * factor.product(line, other, known));
            }
        }
    }
}
