package org.polymine.plugin.ripper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.kernels.statistics.Information;

/**
 * The bits needed to send one class's rules and then their exceptions (Quinlan, "MDL and categorical theories
 * (continued)", ICML 1995).
 */
final class DescriptionLength {
    /** Cohen's allowance for tests that say much the same as others. */
    private static final double REDUNDANCY = 0.5;

    private final double[] signed;
    private final Split.Cover all;
    private final double tests;

    /**
     * For the rows of one problem.
     *
     * @param signed for each row its weight, which is negative for a row of another class
     * @param tests how many conditions a rule could choose from
     */
    DescriptionLength(int[] rows, double[] signed, double tests) {
        this.signed = signed;
        this.all = Split.Cover.of(rows, signed);
        this.tests = tests;
    }

    /** Rules and their length. */
    record Theory(List<Clause> rules, double bits) {}

    double of(List<Clause> rules) {
        return theoryBits(rules) + exceptionBits(covered(timesCovered(rules)));
    }

    /** Drops, from the last rule back, each whose absence makes the description shorter. */
    Theory shortened(List<Clause> rules) {
        int[] times = timesCovered(rules);
        Split.Cover covered = covered(times);
        List<Clause> kept = new ArrayList<>(rules);
        for (int index = rules.size() - 1; index >= 0; index--) {
            int[] rows = rules.get(index).rows().toArray();
            Split.Cover own = Split.Cover.of(
                    Arrays.stream(rows).filter(row -> times[row] == 1).toArray(), signed);
            Split.Cover rest =
                    new Split.Cover(covered.positive() - own.positive(), covered.negative() - own.negative());
            // The code cannot tell a rule from its opposite, so one that is mostly wrong goes whatever it saves.
            if (own.margin() <= 0 || exceptionBits(rest) < exceptionBits(covered) + ruleBits(rules.get(index))) {
                kept.remove(index);
                covered = rest;
                Arrays.stream(rows).forEach(row -> times[row]--);
            }
        }
        return new Theory(kept, theoryBits(kept) + exceptionBits(covered));
    }

    private int[] timesCovered(List<Clause> rules) {
        int[] times = new int[signed.length];
        for (Clause rule : rules) {
            for (int index = 0; index < rule.rows().size(); index++) {
                times[rule.rows().get(index)]++;
            }
        }
        return times;
    }

    private Split.Cover covered(int[] times) {
        return Split.Cover.of(
                IntStream.range(0, times.length).filter(row -> times[row] > 0).toArray(), signed);
    }

    private double theoryBits(List<Clause> rules) {
        return rules.stream().mapToDouble(this::ruleBits).sum();
    }

    private double ruleBits(Clause rule) {
        double length = rule.conditions().size();
        double lengthBits = length > 1 ? Information.log2(length) + 2 * Information.log2(Information.log2(length)) : 0;
        return REDUNDANCY * (lengthBits + Information.of(length, Math.max(0, tests - length)));
    }

    /** The larger side's errors are sent as though they were half of all errors, which favours a balance of the two kinds. */
    private double exceptionBits(Split.Cover covered) {
        double falseAlarms = Math.max(0, covered.negative());
        double misses = Math.max(0, all.positive() - covered.positive());
        double hits = Math.max(0, covered.positive());
        double passes = Math.max(0, all.negative() - covered.negative());
        double expected = (falseAlarms + misses) / 2;
        return hits + falseAlarms >= passes + misses
                ? subsetBits(falseAlarms, hits, expected) + Information.of(misses, passes)
                : subsetBits(misses, passes, expected) + Information.of(falseAlarms, hits);
    }

    private static double subsetBits(double wrong, double right, double expectedWrong) {
        double share = Math.min(1 - 1e-12, expectedWrong / (wrong + right));
        return share > 0 ? -wrong * Information.log2(share) - right * Information.log2(1 - share) : 0;
    }
}
