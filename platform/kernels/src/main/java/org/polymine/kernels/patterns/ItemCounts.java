package org.polymine.kernels.patterns;

import java.util.Arrays;

/** Reusable counters for items, which cost time only for the items that were counted. For one thread. */
public final class ItemCounts {
    private final long[] counts;
    private final int[] counted;
    private int size;

    public ItemCounts(int items) {
        counts = new long[items];
        counted = new int[items];
    }

    /** Adds a count above zero. */
    public void add(int item, long count) {
        if (counts[item] == 0) {
            counted[size++] = item;
        }
        counts[item] += count;
    }

    public long get(int item) {
        return counts[item];
    }

    /** The items counted at least {@code minCount} times, ascending. */
    public int[] atLeast(long minCount) {
        int found = 0;
        for (int i = 0; i < size; i++) {
            int item = counted[i];
            if (counts[item] >= minCount) {
                counted[i] = counted[found];
                counted[found++] = item;
            }
        }
        Arrays.sort(counted, 0, found);
        return Arrays.copyOf(counted, found);
    }

    public void clear() {
        while (size > 0) {
            counts[counted[--size]] = 0;
        }
    }
}
