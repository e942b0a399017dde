package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.polymine.api.Column;
import org.polymine.api.Table;

/** Baskets cut down to the items of an {@link ItemOrder}, with the baskets of each item. A basket's ranks ascend. */
public final class RankedBaskets {
    private final ItemOrder order;
    private final int[] basketStarts;
    private final int[] ranks;
    private final int[] holderStarts;
    private final int[] holders;

    /** For each holder, the position of its item in that basket. */
    private final int[] positions;

    private final long[] counts;

    /** Empty where all are 1. */
    private final long[] weights;

    /** Takes batches of {@link org.polymine.api.Baskets#rows}. */
    public RankedBaskets(ItemOrder order, List<Table> batches) {
        this.order = order;
        weights = batches.stream()
                .map(Census::weights)
                .filter(Objects::nonNull)
                .flatMapToLong(column -> Arrays.stream(column.toArray()))
                .toArray();
        basketStarts = new int[batches.stream().mapToInt(Table::rows).sum() + 1];
        holderStarts = new int[order.size() + 1];
        ranks = keepRanked(batches);
        holders = new int[holderStarts[order.size()]];
        positions = new int[holders.length];
        listHolders();
        sortBaskets();
        counts = new long[order.size()];
        Arrays.setAll(counts, this::weighHolders);
    }

    private int[] keepRanked(List<Table> batches) {
        int[] kept = new int
                [Math.toIntExact(batches.stream()
                        .mapToLong(batch -> Census.items(batch).start(batch.rows()))
                        .sum())];
        int basket = 0;
        for (Table batch : batches) {
            keepRanked(Census.items(batch), basket, kept);
            basket += batch.rows();
        }
        for (int rank = 0; rank < order.size(); rank++) {
            holderStarts[rank + 1] += holderStarts[rank];
        }
        return kept;
    }

    private void keepRanked(Column.Items items, int firstBasket, int[] kept) {
        int filled = basketStarts[firstBasket];
        for (int row = 0; row < items.size(); row++) {
            for (int position = items.start(row), end = items.end(row); position < end; position++) {
                int rank = order.rank(items.code(position));
                if (rank != ItemOrder.NONE) {
                    kept[filled++] = rank;
                    holderStarts[rank + 1]++;
                }
            }
            basketStarts[firstBasket + row + 1] = filled;
        }
    }

    private void listHolders() {
        int[] next = holderStarts.clone();
        for (int basket = 0; basket < size(); basket++) {
            for (int position = start(basket), end = end(basket); position < end; position++) {
                holders[next[ranks[position]]++] = basket;
            }
        }
    }

    /** Dealing the items back out in rank order sorts every basket without a comparison. */
    private void sortBaskets() {
        int[] next = basketStarts.clone();
        for (int rank = 0; rank < order.size(); rank++) {
            for (int i = holderStarts[rank], end = holderStarts[rank + 1]; i < end; i++) {
                positions[i] = next[holders[i]]++;
                ranks[positions[i]] = rank;
            }
        }
    }

    private long weighHolders(int rank) {
        return isWeighted()
                ? Arrays.stream(holders, holderStarts[rank], holderStarts[rank + 1])
                        .mapToLong(basket -> weights[basket])
                        .sum()
                : holders(rank);
    }

    public ItemOrder order() {
        return order;
    }

    /** The number of baskets, including those left empty. */
    public int size() {
        return basketStarts.length - 1;
    }

    /** The number of items in all baskets together. */
    public int occurrences() {
        return holders.length;
    }

    boolean isWeighted() {
        return weights.length > 0;
    }

    public long weight(int basket) {
        return isWeighted() ? weights[basket] : 1;
    }

    /** The weight of these baskets. */
    public long total() {
        return isWeighted() ? Arrays.stream(weights).sum() : size();
    }

    /** The weight of the baskets that hold an item. */
    public long count(int rank) {
        return counts[rank];
    }

    /** How many baskets hold an item. */
    public int holders(int rank) {
        return holderStarts[rank + 1] - holderStarts[rank];
    }

    /** One of the {@link #holders} of an item. */
    public int holder(int rank, int index) {
        return holders[holderStarts[rank] + index];
    }

    /** The position of a basket's lowest rank. */
    public int start(int basket) {
        return basketStarts[basket];
    }

    /** The position after a basket's highest rank. */
    public int end(int basket) {
        return basketStarts[basket + 1];
    }

    public int rankAt(int position) {
        return ranks[position];
    }

    boolean holds(int basket, int rank) {
        return Arrays.binarySearch(ranks, start(basket), end(basket), rank) >= 0;
    }

    /** The position after an item in one of its {@link #holders}, where the higher ranks start. */
    int after(int rank, int index) {
        return positions[holderStarts[rank] + index] + 1;
    }

    void copy(int position, int[] target, int at, int length) {
        System.arraycopy(ranks, position, target, at, length);
    }
}
