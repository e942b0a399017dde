package org.polymine.plugin.recommend;

import java.util.Arrays;

/** Keeps the few best items that it is offered, in order. Of equals, the more popular comes first. */
final class Best {
    private final Popularity popularity;
    private final int[] items;
    private final double[] scores;
    private int size;

    Best(int capacity, Popularity popularity) {
        this.popularity = popularity;
        items = new int[capacity];
        scores = new double[capacity];
    }

    void clear() {
        size = 0;
    }

    void offer(int item, double score) {
        if (isFull() && !beats(item, score, size - 1)) {
            return;
        }
        int place = isFull() ? size - 1 : size++;
        for (; place > 0 && beats(item, score, place - 1); place--) {
            items[place] = items[place - 1];
            scores[place] = scores[place - 1];
        }
        items[place] = item;
        scores[place] = score;
    }

    private boolean beats(int item, double score, int place) {
        return score > scores[place]
                || (score == scores[place] && popularity.rank(item) < popularity.rank(items[place]));
    }

    boolean isFull() {
        return size == items.length;
    }

    int[] items() {
        return Arrays.copyOf(items, size);
    }

    double[] scores() {
        return Arrays.copyOf(scores, size);
    }
}
