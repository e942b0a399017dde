package org.polymine.kernels.patterns;

/**
 * The current set of a depth-first search, with its perfect extensions (Borgelt 2012): the items that are in every one
 * of its baskets, and so need no search. A miner pushes an item, tells of the frequent extensions among the items that
 * it has yet to try, and goes on to those if {@link #report} says so.
 */
public abstract sealed class GrowingItemset permits FrequentItemset, ClosedItemset {
    final ItemsetSearch search;
    final ItemOrder order;
    final ItemsetSink sink;
    final int[] ranks;
    final int[] codes;
    final int[] perfect;
    int length;
    int perfectCount;
    private final int[] inheritedByLength;
    private long minCount;

    GrowingItemset(ItemsetSearch search, ItemsetSink sink) {
        this.search = search;
        this.sink = sink;
        order = search.order();
        ranks = new int[order.size()];
        codes = new int[order.size()];
        perfect = new int[order.size()];
        inheritedByLength = new int[order.size()];
    }

    /** How many more items are worth pushing. With none, the extensions need not be counted. */
    public abstract int room();

    /** Whether a frequent item may extend the set, given that it might have before the last push. */
    public abstract boolean admits(int rank);

    /**
     * Reports what the set and its perfect extensions make.
     *
     * @param extensions the first {@code size} are its other frequent extensions
     * @return whether to search those
     */
    public abstract boolean report(long count, int[] extensions, int size);

    /** The baskets of the root, which has just been pushed. They may have items of lower ranks too. */
    abstract Projection project();

    public int length() {
        return length;
    }

    /** The count that an extension must reach. */
    public long minCount() {
        return minCount;
    }

    public void push(int rank) {
        if (length == 0) {
            minCount = search.minCount(rank);
        }
        inheritedByLength[length] = perfectCount;
        ranks[length] = rank;
        codes[length++] = order.code(rank);
    }

    /** Takes off the last item, and the perfect extensions that came with it. */
    public void pop() {
        perfectCount = inheritedByLength[--length];
    }

    public void addPerfect(int rank) {
        perfect[perfectCount++] = rank;
    }

    /** The required lists that the first {@code size} of some items meet. */
    int listed(int[] items, int size) {
        int met = 0;
        for (int i = 0; i < size && !order.suffices(met); i++) {
            met |= order.listed(items[i]);
        }
        return met;
    }
}
