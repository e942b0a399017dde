package org.polymine.plugin.apriori;

import java.util.Arrays;
import org.polymine.kernels.patterns.RankedBaskets;

/**
 * For each item of a branch, which of the baskets with the branch's rarest item hold it. The other items are all
 * commoner, so the bitmaps never have more bits than the baskets have items. Reused by one thread.
 */
final class BasketBitmaps {
    private static final long[] ABSENT = {};

    private final RankedBaskets baskets;
    private final long[][] byRank;

    BasketBitmaps(RankedBaskets baskets) {
        this.baskets = baskets;
        byRank = new long[baskets.items()][];
        Arrays.fill(byRank, ABSENT);
    }

    /** Reads the baskets of a branch, and returns a bitmap of them all. */
    long[] load(Branch branch) {
        int rarest = branch.lastItem(1, 0);
        int words = (baskets.count(rarest) - 1) / Long.SIZE + 1;
        for (int pair = 0; pair < branch.size(2); pair++) {
            byRank[branch.lastItem(2, pair)] = new long[words];
        }
        long[] all = new long[words];
        for (int index = 0; index < baskets.count(rarest); index++) {
            int word = index / Long.SIZE;
            long bit = 1L << (index % Long.SIZE);
            all[word] |= bit;
            int position = baskets.end(baskets.holder(rarest, index)) - 1;
            for (; baskets.rankAt(position) != rarest; position--) {
                long[] bitmap = byRank[baskets.rankAt(position)];
                if (bitmap.length > 0) {
                    bitmap[word] |= bit;
                }
            }
        }
        return all;
    }

    void unload(Branch branch) {
        for (int pair = 0; pair < branch.size(2); pair++) {
            byRank[branch.lastItem(2, pair)] = ABSENT;
        }
    }

    /** Puts into {@code result} those of the {@code holders} that also hold an item. */
    void intersect(long[] holders, int rank, long[] result) {
        long[] bitmap = byRank[rank];
        for (int word = 0; word < holders.length; word++) {
            result[word] = holders[word] & bitmap[word];
        }
    }

    /** How many of the {@code holders} also hold an item. */
    int count(long[] holders, int rank) {
        long[] bitmap = byRank[rank];
        int count = 0;
        for (int word = 0; word < holders.length; word++) {
            count += Long.bitCount(holders[word] & bitmap[word]);
        }
        return count;
    }
}
