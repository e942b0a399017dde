package org.polymine.kernels.patterns;

import java.util.Arrays;

/**
 * A tree of items with a count at each node, in primitive arrays: 24 bytes a node when full. Nodes are numbered as
 * they are added, and a child is found by hashing its parent and item. One thread writes it; then any may read it.
 */
public final class PrefixTree {
    public static final int ROOT = 0;

    private static final int FIRST_CAPACITY = 4;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private int[] parents = new int[FIRST_CAPACITY];
    private int[] items = new int[FIRST_CAPACITY];
    private long[] counts = new long[FIRST_CAPACITY];
    /** Open addressing, at most half full. The root is nobody's child, so it marks a free slot. */
    private int[] slots = new int[2 * FIRST_CAPACITY];

    private int slotsInUse = slots.length;
    private int size = 1;

    /** The number of nodes, including the root. */
    public int size() {
        return size;
    }

    public int parent(int node) {
        return parents[node];
    }

    public int item(int node) {
        return items[node];
    }

    public long count(int node) {
        return counts[node];
    }

    public void addCount(int node, long count) {
        counts[node] += count;
    }

    /** The child with an item, or {@link #ROOT} if there is none. */
    public int child(int parent, int item) {
        return slots[slotOf(parent, item)];
    }

    /** The child with an item, added with a count of zero if there is none. */
    public int childOrNew(int parent, int item) {
        int slot = slotOf(parent, item);
        if (slots[slot] != ROOT) {
            return slots[slot];
        }
        int node = size++;
        parents[node] = parent;
        items[node] = item;
        counts[node] = 0;
        slots[slot] = node;
        if (2 * size == slotsInUse) {
            makeRoom(Math.multiplyExact(size, 2));
        }
        return node;
    }

    /** Leaves only the root, at a cost that follows the expected size and not the largest size so far. */
    public void clear(int expectedNodes) {
        size = 1;
        counts[ROOT] = 0;
        makeRoom(Math.max(FIRST_CAPACITY, Math.multiplyExact(Integer.highestOneBit(expectedNodes + 1), 2)));
    }

    private void makeRoom(int capacity) {
        slotsInUse = Math.multiplyExact(capacity, 2);
        if (capacity > parents.length) {
            parents = Arrays.copyOf(parents, capacity);
            items = Arrays.copyOf(items, capacity);
            counts = Arrays.copyOf(counts, capacity);
            slots = new int[slotsInUse];
        } else {
            Arrays.fill(slots, 0, slotsInUse, ROOT);
        }
        for (int node = 1; node < size; node++) {
            slots[slotOf(parents[node], items[node])] = node;
        }
    }

    private int slotOf(int parent, int item) {
        int mask = slotsInUse - 1;
        long hash = ((long) parent << Integer.SIZE | item) * GOLDEN_RATIO;
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
        for (int node = slots[slot]; node != ROOT && (parents[node] != parent || items[node] != item); ) {
            slot = (slot + 1) & mask;
            node = slots[slot];
        }
        return slot;
    }
}
