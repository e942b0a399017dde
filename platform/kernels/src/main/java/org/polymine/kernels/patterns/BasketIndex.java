package org.polymine.kernels.patterns;

import java.util.Comparator;
import java.util.stream.IntStream;

/** Counts any set in the baskets themselves, by bitmaps of the commoner items and lists of the rarer ones. */
final class BasketIndex {
    private static final int FREE_WORDS = 1 << 22;
    private static final int CACHED_SETS = 1 << 17;

    private final RankedBaskets baskets;
    private final int words;
    private final long[][] bitmaps;

    BasketIndex(RankedBaskets baskets) {
        this.baskets = baskets;
        words = baskets.size() / Long.SIZE + 1;
        bitmaps = new long[baskets.order().size()][0];
        IntStream.range(0, bitmaps.length)
                .boxed()
                .sorted(Comparator.comparingInt(rank -> -baskets.holders(rank)))
                .limit(Math.max(FREE_WORDS, baskets.occurrences() / 2) / words)
                .forEach(rank -> bitmaps[rank] = bitmap(rank));
    }

    private long[] bitmap(int rank) {
        long[] bitmap = new long[words];
        for (int index = 0; index < baskets.holders(rank); index++) {
            int basket = baskets.holder(rank, index);
            bitmap[basket / Long.SIZE] |= 1L << basket;
        }
        return bitmap;
    }

    /** A counter for one thread, which remembers its recent answers. */
    Counts counter() {
        PrefixTree cache = new PrefixTree();
        long[] scratch = new long[words];
        return (ranks, length) -> {
            if (length == 1) {
                return baskets.count(ranks[0]);
            }
            if (cache.size() > CACHED_SETS) {
                cache.clear(CACHED_SETS);
            }
            int node = PrefixTree.ROOT;
            for (int i = length - 1; i >= 0; i--) {
                node = cache.childOrNew(node, ranks[i]);
            }
            if (cache.count(node) == 0) {
                cache.addCount(node, count(ranks, length, scratch));
            }
            return cache.count(node);
        };
    }

    private long count(int[] ranks, int length, long[] scratch) {
        int rarest = ranks[0];
        boolean allMapped = true;
        for (int i = 0; i < length; i++) {
            rarest = baskets.holders(ranks[i]) < baskets.holders(rarest) ? ranks[i] : rarest;
            allMapped &= bitmaps[ranks[i]].length > 0;
        }
        return allMapped && baskets.holders(rarest) > words / 2
                ? intersect(ranks, length, scratch)
                : probe(rarest, ranks, length);
    }

    private long intersect(int[] ranks, int length, long[] shared) {
        System.arraycopy(bitmaps[ranks[0]], 0, shared, 0, words);
        for (int i = 1; i < length; i++) {
            long[] bitmap = bitmaps[ranks[i]];
            for (int word = 0; word < shared.length; word++) {
                shared[word] &= bitmap[word];
            }
        }
        long count = 0;
        for (int word = 0; word < words; word++) {
            if (baskets.isWeighted()) {
                for (long rest = shared[word]; rest != 0; rest &= rest - 1) {
                    count += baskets.weight(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
                }
            } else {
                count += Long.bitCount(shared[word]);
            }
        }
        return count;
    }

    private long probe(int rarest, int[] ranks, int length) {
        long count = 0;
        for (int index = 0; index < baskets.holders(rarest); index++) {
            int basket = baskets.holder(rarest, index);
            int held = 0;
            while (held < length && (ranks[held] == rarest || holds(basket, ranks[held]))) {
                held++;
            }
            count += held == length ? baskets.weight(basket) : 0;
        }
        return count;
    }

    private boolean holds(int basket, int rank) {
        long[] bitmap = bitmaps[rank];
        return bitmap.length == 0 ? baskets.holds(basket, rank) : (bitmap[basket / Long.SIZE] >>> basket & 1) != 0;
    }
}
