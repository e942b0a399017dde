package org.polymine.plugin.prefixspan;

import java.util.Comparator;

/**
 * The places where a pattern ends, in ascending order. Each has the end of the window of the latest beginning that leads
 * there, since that leaves most room to grow. These ascend too.
 */
final class Projection {
    static final Comparator<Projection> BY_STEP = Comparator.comparingInt(projection -> projection.step);

    /** The {@linkplain Events#stepAfter step} that made the pattern. */
    final int step;

    /** How many sequences hold the pattern. */
    final int count;

    private final int[] pairs;
    private int size;

    Projection(int step, int count, int places) {
        this.step = step;
        this.count = count;
        this.pairs = new int[2 * places];
    }

    void add(int position, int windowTo) {
        pairs[2 * size] = position;
        pairs[2 * size++ + 1] = windowTo;
    }

    int size() {
        return size;
    }

    /** That of the pattern's last item. */
    int position(int place) {
        return pairs[2 * place];
    }

    int windowTo(int place) {
        return pairs[2 * place + 1];
    }
}
