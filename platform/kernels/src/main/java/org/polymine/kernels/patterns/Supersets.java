package org.polymine.kernels.patterns;

import java.util.Arrays;

/**
 * Follows the baskets of a growing set, to tell whether some further item is in enough of them. It reads those baskets
 * where they are few, and otherwise compares bitmaps. For one thread.
 */
final class Supersets {
    private final RankedBaskets baskets;
    private final Projection projection;
    private final boolean[] members;
    private final ItemCounts withRoot;
    private final ItemCounts tally;

    /** By depth, from 1: the baskets of the items pushed so far. */
    private final long[][] covers;

    /** The items that are frequent with the root, of any rank. */
    private int[] partners = {};

    private boolean partnersLoaded;

    /** From how many baskets on it is cheaper to compare the bitmaps of all partners. */
    private double bitmapsFrom;

    Supersets(RankedBaskets baskets) {
        this.baskets = baskets;
        int items = baskets.order().size();
        projection = new Projection(baskets);
        members = new boolean[items];
        withRoot = new ItemCounts(items);
        tally = new ItemCounts(items);
        covers = new long[items + 2][];
    }

    void setMember(int rank, boolean member) {
        members[rank] = member;
    }

    /** Makes an item the member at a depth; past the root, it must have been {@linkplain #prepare prepared}. */
    void push(int depth, int rank, long minCount) {
        members[rank] = true;
        if (depth == 1) {
            open(rank, minCount);
        } else {
            projection.intersect(covers[depth - 1], rank, cover(depth));
        }
    }

    private void open(int root, long minCount) {
        projection.open(root);
        covers[1] = projection.all();
        withRoot.clear();
        long occurrences = 0;
        for (int index = 0; index < baskets.holders(root); index++) {
            int basket = baskets.holder(root, index);
            long weight = baskets.weight(basket);
            int end = baskets.end(basket);
            occurrences += end - baskets.start(basket);
            for (int position = baskets.start(basket); position < end; position++) {
                withRoot.add(baskets.rankAt(position), weight);
            }
        }
        partners = withRoot.atLeast(minCount);
        partnersLoaded = false;
        // So the bitmaps are made only where they take fewer words than the root's baskets have items.
        bitmapsFrom = (double) partners.length * projection.words() * baskets.holders(root) / occurrences;
    }

    private long[] cover(int depth) {
        if (covers[depth] == null || covers[depth].length != projection.words()) {
            covers[depth] = new long[projection.words()];
        }
        return covers[depth];
    }

    /** Tells of the items that may be pushed after the root. */
    void prepare(int[] ranks, int size) {
        projection.load(ranks, size);
    }

    /**
     * The count of the set at a depth with all these items, or something below {@code minCount}. If it reaches that, their
     * baskets are those of the next depth.
     */
    long lookAhead(int depth, long count, int[] ranks, int size, long minCount) {
        long[] from = covers[depth];
        long left = count;
        for (int i = 0; i < size; i++) {
            left -= projection.lacking(from, projection.bitmap(ranks[i]), left - minCount);
            if (left < minCount) {
                break;
            }
            projection.intersect(from, ranks[i], cover(depth + 1));
            from = covers[depth + 1];
        }
        return left;
    }

    /** Whether an item that is no member has at least the {@code needed} count in the baskets of a depth. */
    boolean reach(int depth, long count, long needed) {
        long[] cover = covers[depth];
        if (depth > 1 && (baskets.isWeighted() ? size(cover) : count) < bitmapsFrom) {
            return reachInBaskets(cover, count, needed);
        }
        if (depth > 1 && !partnersLoaded) {
            projection.load(partners, partners.length);
            partnersLoaded = true;
        }
        long spare = count - needed;
        // The commonest are the likeliest.
        for (int i = partners.length - 1; i >= 0; i--) {
            int partner = partners[i];
            if (!members[partner]
                    && withRoot.get(partner) >= needed
                    && (depth == 1 || projection.lacking(cover, projection.bitmap(partner), spare) <= spare)) {
                return true;
            }
        }
        return false;
    }

    private static long size(long[] cover) {
        return Arrays.stream(cover).map(Long::bitCount).sum();
    }

    private boolean reachInBaskets(long[] cover, long count, long needed) {
        tally.clear();
        long unread = count;
        long best = 0;
        for (int word = 0; word < cover.length; word++) {
            for (long rest = cover[word]; rest != 0; rest &= rest - 1) {
                int basket = projection.basket(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
                long weight = baskets.weight(basket);
                for (int position = baskets.start(basket), end = baskets.end(basket); position < end; position++) {
                    int rank = baskets.rankAt(position);
                    if (!members[rank]) {
                        tally.add(rank, weight);
                        best = Math.max(best, tally.get(rank));
                    }
                }
                unread -= weight;
                if (best >= needed || best + unread < needed) {
                    return best >= needed;
                }
            }
        }
        return false;
    }
}
