package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.function.Supplier;
import org.polymine.kernels.patterns.PatternParams.Kind;
import org.polymine.kernels.progress.Progress;

/** Picks a query's answer from a store that holds every frequent set it might need, and perhaps others. */
final class StoredAnswer {
    private final ItemsetStore store;
    private final ItemOrder order;
    private final Query query;
    private final boolean[][] hidden;

    StoredAnswer(ItemsetStore store, Query query) {
        this.store = store;
        this.query = query;
        order = store.order();
        hidden = new boolean[order.size()][];
        Arrays.setAll(hidden, root -> new boolean[store.tree(root).size()]);
    }

    void handOver(Corpus.Receiver receiver, Supplier<Counts> counts, Progress progress) {
        if (query.kind() != Kind.FREQUENT) {
            Stripe.forEach(order.roots(), query.context(), this::hideSubsets);
        }
        Constraints constraints = query.job().constraints();
        Stripe.forEach(order.roots(), query.context(), stripe -> {
            int[] codes = new int[order.size()];
            ResultLimit.Meter meter = query.limit().meter();
            ItemsetSink sink = receiver.open(stripe.number(), new Split(order, counts.get()));
            forEachFrequent(stripe, true, (ranks, length, count) -> {
                for (int i = 0; i < length; i++) {
                    codes[i] = order.code(ranks[i]);
                }
                if (length <= query.maxLength() && constraints.areMetBy(codes, length)) {
                    meter.countOne();
                    sink.accept(codes, length, count);
                }
            });
            sink.finish();
            meter.flush();
            progress.advance(stripe.share());
        });
    }

    private void forEachFrequent(Stripe stripe, boolean onlyShown, ItemsetStore.Visitor visitor) {
        int[] ranks = new int[order.size()];
        for (int root : stripe.ranks()) {
            PrefixTree tree = store.tree(root);
            store.forEach(
                    root,
                    node -> tree.count(node) >= order.minCount(root) && !(onlyShown && hidden[root][node]),
                    ranks,
                    visitor);
        }
    }

    /** Stripes may mark the same set, but only ever with true, and none reads a mark. */
    private void hideSubsets(Stripe stripe) {
        int[] subset = new int[order.size()];
        forEachFrequent(stripe, false, (ranks, length, count) -> {
            for (int dropped = 0; dropped < length; dropped++) {
                int size = without(ranks, length, dropped, subset);
                int node = size == 0 ? ItemsetStore.ABSENT : store.node(subset, size);
                if (node != ItemsetStore.ABSENT
                        && (query.kind() == Kind.MAXIMAL
                                || store.tree(subset[0]).count(node) == count)) {
                    hidden[subset[0]][node] = true;
                }
            }
        });
    }

    /** Drops an item. Its group takes its place, unless another item implies that group. */
    private int without(int[] ranks, int length, int dropped, int[] subset) {
        int group = order.group(ranks[dropped]);
        int size = 0;
        for (int i = 0; i < length; i++) {
            if (i != dropped) {
                subset[size++] = ranks[i];
                group = group != ItemOrder.NONE && order.isAbove(group, ranks[i]) ? ItemOrder.NONE : group;
            }
        }
        if (group != ItemOrder.NONE) {
            subset[size++] = group;
            Arrays.sort(subset, 0, size);
        }
        return size;
    }
}
