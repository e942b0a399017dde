package org.polymine.plugin.prefixspan;

import java.util.Arrays;
import java.util.BitSet;

/** Patterns as a tree of steps, in a hash table with open addressing. Nodes are numbered from the root, which is 0. */
final class StepTree {
    static final int ROOT = 0;
    static final int ABSENT = -1;

    /** Each node's parent and step. */
    private long[] keys = new long[16];

    /** Nodes, where the root stands for none. */
    private int[] slots = new int[32];

    private final BitSet parents = new BitSet();
    private int size = 1;

    int size() {
        return size;
    }

    boolean isLeaf(int node) {
        return !parents.get(node);
    }

    /** Many threads may call it once nothing more is added. */
    int find(int parent, int step) {
        int node = slots[slot(key(parent, step))];
        return node == ROOT ? ABSENT : node;
    }

    int findOrAdd(int parent, int step) {
        int node = find(parent, step);
        if (node != ABSENT) {
            return node;
        }
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            slots = new int[4 * size];
            for (int old = 1; old < size; old++) {
                slots[slot(keys[old])] = old;
            }
        }
        parents.set(parent);
        keys[size] = key(parent, step);
        slots[slot(keys[size])] = size;
        return size++;
    }

    private static long key(int parent, int step) {
        return (long) parent << Integer.SIZE | step;
    }

    private int slot(long key) {
        int mask = slots.length - 1;
        int slot = Long.hashCode(key * 0x9E3779B97F4A7C15L) & mask;
        while (slots[slot] != ROOT && keys[slots[slot]] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
