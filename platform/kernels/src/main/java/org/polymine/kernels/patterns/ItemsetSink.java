package org.polymine.kernels.patterns;

/** Takes itemsets from one thread. */
public interface ItemsetSink {
    /** Takes the first {@code length} of {@code codes}, which are positions in the labels, in any order. */
    void accept(int[] codes, int length, long count);

    /** Called after the last set, unless the search fails. */
    default void finish() {}
}
