package org.polymine.kernels.patterns;

/** Counts the baskets that hold a subset of a frequent set. For one thread. */
interface Counts {
    /** For a query that asks for no subsets. */
    Counts NONE = (ranks, length) -> {
        throw new IllegalStateException("The query asked for no subsets");
    };

    /** Takes at least one rank, in ascending order. */
    long count(int[] ranks, int length);
}
