package org.polymine.kernels.patterns;

import java.util.Arrays;

/**
 * The baskets of one root, with a bitmap for each of some other items. Bits are numbered within those baskets, so sparse
 * data has short bitmaps. Reused by one thread.
 */
public final class Projection {
    private static final long[] ABSENT = {};

    private final RankedBaskets baskets;
    private final long[][] byRank;
    private final int[] loaded;
    private int loadedCount;
    private int root;
    private int words;
    private long[] weights = ABSENT;

    public Projection(RankedBaskets baskets) {
        this.baskets = baskets;
        byRank = new long[baskets.order().size()][];
        Arrays.fill(byRank, ABSENT);
        loaded = new int[byRank.length];
    }

    /** Turns to another root, and drops all bitmaps. */
    public void open(int newRoot) {
        while (loadedCount > 0) {
            byRank[loaded[--loadedCount]] = ABSENT;
        }
        root = newRoot;
        words = (baskets.holders(root) + Long.SIZE - 1) / Long.SIZE;
        if (baskets.isWeighted()) {
            weights = new long[baskets.holders(root)];
            Arrays.setAll(weights, index -> baskets.weight(basket(index)));
        }
    }

    /** Makes the bitmaps that the first {@code length} of these items lack, in one pass. */
    public void load(int[] ranks, int length) {
        int lowest = Integer.MAX_VALUE;
        for (int i = 0; i < length && words > 0; i++) {
            if (byRank[ranks[i]].length == 0) {
                byRank[ranks[i]] = new long[words];
                loaded[loadedCount++] = ranks[i];
                lowest = Math.min(lowest, ranks[i]);
            }
        }
        if (lowest != Integer.MAX_VALUE) {
            fill(lowest);
        }
    }

    private void fill(int lowest) {
        for (int index = 0; index < baskets.holders(root); index++) {
            int start = baskets.start(basket(index));
            for (int position = baskets.end(basket(index)) - 1;
                    position >= start && baskets.rankAt(position) >= lowest;
                    position--) {
                long[] bitmap = byRank[baskets.rankAt(position)];
                if (bitmap.length > 0) {
                    bitmap[index / Long.SIZE] |= 1L << index;
                }
            }
        }
    }

    /** The length of every bitmap. */
    public int words() {
        return words;
    }

    /** The bitmap of a loaded item. */
    public long[] bitmap(int rank) {
        return byRank[rank];
    }

    /** A fresh bitmap of all the root's baskets. */
    public long[] all() {
        long[] all = new long[words];
        Arrays.fill(all, -1L);
        if (words > 0) {
            all[words - 1] = -1L >>> -baskets.holders(root);
        }
        return all;
    }

    int basket(int bit) {
        return baskets.holder(root, bit);
    }

    long weight(int bit) {
        return weights.length == 0 ? 1 : weights[bit];
    }

    /** Puts into {@code result} those of the {@code holders} that also hold an item. */
    public void intersect(long[] holders, int rank, long[] result) {
        long[] bitmap = byRank[rank];
        for (int word = 0; word < bitmap.length; word++) {
            result[word] = holders[word] & bitmap[word];
        }
    }

    /** The weight of the {@code holders} that also hold an item. */
    public long count(long[] holders, int rank) {
        long[] bitmap = byRank[rank];
        long count = 0;
        for (int word = 0; word < bitmap.length; word++) {
            count += weigh(word, holders[word] & bitmap[word]);
        }
        return count;
    }

    /** The weight of the {@code holders} that are not in {@code others}, or some figure above {@code most} if it is more. */
    long lacking(long[] holders, long[] others, long most) {
        long lacking = 0;
        for (int word = 0; word < others.length && lacking <= most; word++) {
            lacking += weigh(word, holders[word] & ~others[word]);
        }
        return lacking;
    }

    private long weigh(int word, long bits) {
        if (weights.length == 0) {
            return Long.bitCount(bits);
        }
        long sum = 0;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            sum += weights[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
        }
        return sum;
    }
}
