package org.polymine.kernels.trees;

import org.jspecify.annotations.Nullable;

/** Finds and rates the best test on one attribute at a node. Reused by one thread. */
public interface Rater {
    /** Null if the attribute allows no test. */
    @Nullable
    Rating rate(int input, Sample sample);

    /** Merits at this node that differ by no more than this are equal but for rounding. */
    double tie(Sample sample);
}
