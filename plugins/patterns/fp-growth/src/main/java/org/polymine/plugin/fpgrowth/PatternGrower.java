package org.polymine.plugin.fpgrowth;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.patterns.GrowingItemset;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.ItemsetSink;

/** The depth-first search of one thread. */
final class PatternGrower {
    private static final int[] NONE = {};

    private final ItemsetSearch search;
    private final GrowingItemset itemset;
    private final PatternBase base;
    private final int[] ranks;
    private final List<FpTree> treeByLength = new ArrayList<>();

    PatternGrower(ItemsetSearch search, ItemsetSink sink) {
        this.search = search;
        itemset = search.itemset(sink);
        base = new PatternBase(search.order().size());
        ranks = new int[search.order().size()];
    }

    /** Reports the sets of a root, where there is no tree of all baskets. */
    void growFromBaskets(int root) {
        itemset.push(root);
        int[] frequent = itemset.room() > 0 ? base.collect(search.baskets(), root, itemset.minCount()) : NONE;
        extend(null, frequent, search.baskets().count(root));
        itemset.pop();
    }

    /** Reports the sets made of the current items, a tree's item, and any items above it. */
    void grow(FpTree tree, int item) {
        itemset.push(tree.rank(item));
        boolean canGrow = itemset.room() > 0 && item < tree.items() - 1;
        extend(tree, canGrow ? base.collect(tree, item, itemset.minCount()) : NONE, tree.count(item));
        itemset.pop();
    }

    /** The frequent items of the base are numbered as in the source tree, or without one are ranks. */
    private void extend(@Nullable FpTree source, int[] frequent, long count) {
        search.checkCancelled();
        int ordinary = 0;
        for (int item : frequent) {
            int rank = source == null ? item : source.rank(item);
            if (itemset.admits(rank)) {
                if (base.count(item) == count) {
                    itemset.addPerfect(rank);
                } else {
                    ranks[ordinary] = rank;
                    frequent[ordinary++] = item;
                }
            }
        }
        if (itemset.report(count, ranks, ordinary)) {
            FpTree conditional = treeFor(itemset.length());
            // The header alone will do where the new sets cannot grow further.
            base.build(frequent, ranks, ordinary, ordinary > 1 && itemset.room() > 1, conditional);
            for (int next = 0; next < ordinary; next++) {
                grow(conditional, next);
            }
        }
    }

    private FpTree treeFor(int length) {
        if (treeByLength.size() < length) {
            treeByLength.add(new FpTree());
        }
        return treeByLength.get(length - 1);
    }
}
