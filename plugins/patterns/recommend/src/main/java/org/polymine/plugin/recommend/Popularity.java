package org.polymine.plugin.recommend;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The items by how many customers like each. Equals are in alphabetical order. */
final class Popularity {
    private final int[] order;
    private final int[] ranks;
    private final int liked;

    Popularity(Holdings likes) {
        Holdings fans = likes.transposed();
        order = IntStream.range(0, fans.rows())
                .boxed()
                .sorted(Comparator.comparingInt(item -> -fans.size(item)))
                .mapToInt(Integer::intValue)
                .toArray();
        ranks = new int[order.length];
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
        }
        liked = (int) Arrays.stream(order).filter(item -> fans.size(item) > 0).count();
    }

    int rank(int item) {
        return ranks[item];
    }

    /** The most popular that pass, leaving out any that nobody likes. */
    int[] first(int count, IntPredicate passes) {
        int[] items = new int[count];
        int size = 0;
        for (int rank = 0; rank < liked && size < count; rank++) {
            if (passes.test(order[rank])) {
                items[size++] = order[rank];
            }
        }
        return Arrays.copyOf(items, size);
    }
}
