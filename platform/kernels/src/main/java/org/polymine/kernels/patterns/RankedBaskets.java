package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Column;

/**
 * Baskets cut down to their frequent items. An item is known by its rank, from the rarest (0) to the commonest, with
 * ties in the order of the labels; so ranks do not depend on the order of the baskets. A basket's ranks ascend.
 */
public final class RankedBaskets {
    private static final int INFREQUENT = -1;

    private final int[] codeByRank;
    private final int[] rankByCode;
    private final int[] basketStarts;
    private final int[] ranks;
    private final int[] holderStarts;
    private final int[] holders;

    public RankedBaskets(Column.Items baskets, int labels, long minCount) {
        int[] countByCode = new int[labels];
        for (int position = 0; position < baskets.start(baskets.size()); position++) {
            countByCode[baskets.code(position)]++;
        }
        codeByRank = IntStream.range(0, labels)
                .filter(code -> countByCode[code] >= minCount)
                .mapToLong(code -> (long) countByCode[code] << Integer.SIZE | code)
                .sorted()
                .mapToInt(countAndCode -> (int) countAndCode)
                .toArray();
        rankByCode = new int[labels];
        Arrays.fill(rankByCode, INFREQUENT);
        holderStarts = new int[items() + 1];
        for (int rank = 0; rank < items(); rank++) {
            rankByCode[codeByRank[rank]] = rank;
            holderStarts[rank + 1] = holderStarts[rank] + countByCode[codeByRank[rank]];
        }
        holders = new int[holderStarts[items()]];
        ranks = new int[holders.length];
        basketStarts = new int[baskets.size() + 1];
        listHolders(baskets);
        listRanks();
    }

    private void listHolders(Column.Items baskets) {
        int[] next = holderStarts.clone();
        int kept = 0;
        for (int basket = 0; basket < baskets.size(); basket++) {
            for (int position = baskets.start(basket); position < baskets.end(basket); position++) {
                int rank = rankByCode[baskets.code(position)];
                if (rank != INFREQUENT) {
                    holders[next[rank]++] = basket;
                    kept++;
                }
            }
            basketStarts[basket + 1] = kept;
        }
    }

    /** Dealing the items back out in rank order sorts every basket without a comparison. */
    private void listRanks() {
        int[] next = basketStarts.clone();
        for (int rank = 0; rank < items(); rank++) {
            for (int i = holderStarts[rank]; i < holderStarts[rank + 1]; i++) {
                ranks[next[holders[i]]++] = rank;
            }
        }
    }

    /** The number of baskets, including those left empty. */
    public int size() {
        return basketStarts.length - 1;
    }

    /** The number of frequent items. */
    public int items() {
        return codeByRank.length;
    }

    /** An item's position in the input's labels. */
    public int code(int rank) {
        return codeByRank[rank];
    }

    int rankOfCode(int code) {
        return rankByCode[code];
    }

    /** How many baskets hold an item. */
    public int count(int rank) {
        return holderStarts[rank + 1] - holderStarts[rank];
    }

    /** One of the {@link #count} baskets that hold an item. */
    public int holder(int rank, int index) {
        return holders[holderStarts[rank] + index];
    }

    /** The position of a basket's rarest item. */
    public int start(int basket) {
        return basketStarts[basket];
    }

    /** The position after a basket's commonest item. */
    public int end(int basket) {
        return basketStarts[basket + 1];
    }

    public int rankAt(int position) {
        return ranks[position];
    }

    /** Adds, for each commoner item, the number of baskets that it shares with the given one. */
    public void countPartners(int rank, ItemCounts partners) {
        for (int index = 0; index < count(rank); index++) {
            for (int position = end(holder(rank, index)) - 1; ranks[position] != rank; position--) {
                partners.add(ranks[position], 1);
            }
        }
    }
}
