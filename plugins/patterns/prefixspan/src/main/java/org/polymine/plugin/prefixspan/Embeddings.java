package org.polymine.plugin.prefixspan;

import java.util.Arrays;

/** For each element of a pattern, the elements that it lies on in some whole occurrence within a range that has one. */
final class Embeddings {
    private final Timing timing;
    private final GrowingPattern pattern;
    private final int[][] matches = new int[GrowingPattern.LONGEST][];
    private final int[] earliest = new int[GrowingPattern.LONGEST];
    private final int[] sizes = new int[GrowingPattern.LONGEST];
    private long reads;

    Embeddings(Timing timing, GrowingPattern pattern) {
        this.timing = timing;
        this.pattern = pattern;
        Arrays.fill(matches, new int[0]);
    }

    /** They ascend, and the first {@link #size} count. */
    int[] matches(int element) {
        return matches[element];
    }

    int size(int element) {
        return sizes[element];
    }

    /** Goes backwards for the matches from which the end can be reached, then forwards to keep those that have a beginning. */
    void find(int from, int to, boolean endsAtLast) {
        int last = pattern.elements() - 1;
        Arrays.fill(sizes, 0, last + 1, 0);
        findEarliest(from);
        collect(last, endsAtLast ? to - 1 : earliest[last], to);
        for (int element = last; element > 0; element--) {
            for (int index = 0, done = earliest[element - 1]; index < sizes[element]; index++) {
                int match = matches[element][index];
                collect(element - 1, Math.max(done, timing.previousFrom[match]), timing.previousTo[match]);
                done = Math.max(done, timing.previousTo[match]);
            }
        }
        for (int element = 1; element <= last; element++) {
            keepReached(element);
        }
    }

    /** Spares reading the range once for each element. A largest gap does that already. */
    private void findEarliest(int from) {
        for (int element = 0, candidate = from; element < pattern.elements(); element++) {
            while (!timing.hasMaxGap && !pattern.fits(element, candidate)) {
                candidate++;
            }
            earliest[element] = candidate++;
        }
    }

    /** How many elements were read since the last call. */
    long takeReads() {
        long taken = reads;
        reads = 0;
        return taken;
    }

    private void collect(int element, int from, int to) {
        reads += Math.max(0, to - from);
        for (int candidate = from; candidate < to; candidate++) {
            if (pattern.fits(element, candidate)) {
                if (sizes[element] == matches[element].length) {
                    matches[element] = Arrays.copyOf(matches[element], 2 * sizes[element] + 4);
                }
                matches[element][sizes[element]++] = candidate;
            }
        }
    }

    private void keepReached(int element) {
        int[] earlier = matches[element - 1];
        int kept = 0;
        for (int index = 0, before = 0; index < sizes[element]; index++) {
            int match = matches[element][index];
            while (before < sizes[element - 1] && earlier[before] < timing.previousFrom[match]) {
                before++;
            }
            if (before < sizes[element - 1] && earlier[before] < timing.previousTo[match]) {
                matches[element][kept++] = match;
            }
        }
        sizes[element] = kept;
    }
}
