package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Ints;

/**
 * A contender for the top: a rule, or an itemset as a left side with nothing on the right. A side's codes ascend.
 *
 * @param mark the ordinal of a mark, or a missing value
 */
record Finding(Figures figures, Ints left, Ints right, int mark) {
    /** All that ranks a finding, but for its labels. */
    record Figures(long count, long leftCount, long rightCount, int length) {
        /** The best that a rule from an itemset can be, and the figures of the itemset itself. */
        static Figures ofItemset(long count, int length) {
            return new Figures(count, count, count, length);
        }

        static Figures of(Split rule) {
            return new Figures(rule.count(Split.BOTH), rule.count(Split.LEFT), rule.count(Split.RIGHT), rule.length());
        }
    }

    static Finding ofItemset(int[] codes, int length, long count) {
        return new Finding(Figures.ofItemset(count, length), sorted(codes, length), Ints.of(), Column.Nominal.MISSING);
    }

    static Finding of(Split rule, Marks marks) {
        return new Finding(
                Figures.of(rule),
                sorted(rule.codes(Split.LEFT), rule.size(Split.LEFT)),
                sorted(rule.codes(Split.RIGHT), rule.size(Split.RIGHT)),
                marks.current());
    }

    /** The items of both sides. */
    Ints items() {
        int[] both = IntStream.concat(Arrays.stream(left.toArray()), Arrays.stream(right.toArray()))
                .toArray();
        return sorted(both, both.length);
    }

    private static Ints sorted(int[] codes, int length) {
        int[] copy = Arrays.copyOf(codes, length);
        Arrays.sort(copy);
        return Ints.of(copy);
    }
}
