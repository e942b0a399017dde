package org.polymine.kernels.patterns;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reports every frequent set: the pushed items with each choice of their perfect extensions. */
final class FrequentItemset extends GrowingItemset {
    private final int maxLength;
    private @Nullable Projection projection;

    FrequentItemset(ItemsetSearch search, ItemsetSink sink) {
        super(search, sink);
        maxLength = search.maxLength();
    }

    @Override
    public int room() {
        return maxLength - length;
    }

    @Override
    Projection project() {
        if (projection == null) {
            projection = new Projection(search.baskets());
        }
        projection.open(ranks[0]);
        return projection;
    }

    @Override
    public boolean admits(int rank) {
        return !order.areRelated(rank, ranks[length - 1]);
    }

    @Override
    public boolean report(long count, int[] extensions, int size) {
        int met = listed(ranks, length);
        if (order.suffices(met) && !order.isHierarchical()) {
            search.foresee(length + perfectCount);
            reportAll(length, 0, count);
            return size > 0;
        }
        int[] choices = Arrays.copyOf(perfect, perfectCount);
        for (int i = 0; i < length; i++) {
            choices = unrelated(choices, 0, ranks[i]);
        }
        reportAllowed(length, met, choices, count);
        return size > 0 && order.suffices(met | listed(choices, choices.length) | listed(extensions, size));
    }

    private void reportAll(int filled, int firstPerfect, long count) {
        sink.accept(codes, filled, count);
        if (filled < maxLength) {
            for (int i = firstPerfect; i < perfectCount; i++) {
                codes[filled] = order.code(perfect[i]);
                reportAll(filled + 1, i + 1, count);
            }
        }
    }

    private void reportAllowed(int filled, int met, int[] choices, long count) {
        search.checkCancelled();
        if (order.suffices(met)) {
            search.foresee(filled);
            sink.accept(codes, filled, count);
        } else if (!order.suffices(met | listed(choices, choices.length))) {
            return;
        }
        for (int i = 0; i < choices.length && filled < maxLength; i++) {
            codes[filled] = order.code(choices[i]);
            reportAllowed(filled + 1, met | order.listed(choices[i]), unrelated(choices, i + 1, choices[i]), count);
        }
    }

    /** The items from a position on that may be in a set with the given one. */
    private int[] unrelated(int[] items, int from, int rank) {
        int[] kept = new int[items.length - from];
        int size = 0;
        for (int i = from; i < items.length; i++) {
            if (!order.areRelated(items[i], rank)) {
                kept[size++] = items[i];
            }
        }
        return size == kept.length ? kept : Arrays.copyOf(kept, size);
    }
}
