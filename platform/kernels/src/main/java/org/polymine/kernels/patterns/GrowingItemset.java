package org.polymine.kernels.patterns;

/**
 * The current set of a depth-first search, with its perfect extensions (Borgelt 2012): the items that are in every one
 * of its baskets. Those need no search, since they combine freely with whatever else extends the set.
 */
public final class GrowingItemset {
    private final ItemsetSearch search;
    private final ItemsetSink sink;
    private final int[] codes;
    private final int[] perfect;
    private final int[] inheritedByLength;
    private int length;
    private int perfectCount;

    public GrowingItemset(ItemsetSearch search, ItemsetSink sink) {
        this.search = search;
        this.sink = sink;
        codes = new int[search.maxLength()];
        inheritedByLength = new int[search.maxLength()];
        perfect = new int[search.baskets().items()];
    }

    public int length() {
        return length;
    }

    public boolean canGrow() {
        return length < codes.length;
    }

    public void push(int code) {
        inheritedByLength[length] = perfectCount;
        codes[length++] = code;
    }

    /** Takes off the last item, and the perfect extensions that came with it. */
    public void pop() {
        perfectCount = inheritedByLength[--length];
    }

    public void addPerfect(int code) {
        perfect[perfectCount++] = code;
    }

    /** Reports the set with every choice of its perfect extensions. */
    public void report(int count) {
        search.foresee(length + perfectCount);
        report(length, 0, count);
    }

    private void report(int filled, int firstPerfect, int count) {
        sink.accept(codes, filled, count);
        if (filled < codes.length) {
            for (int i = firstPerfect; i < perfectCount; i++) {
                codes[filled] = perfect[i];
                report(filled + 1, i + 1, count);
            }
        }
    }
}
