package org.polymine.plugin.fpgrowth;

import java.util.ArrayList;
import java.util.List;
import org.polymine.kernels.patterns.GrowingItemset;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.ItemsetSink;

/** The depth-first search of one thread. It recurses once for each item of a set, which the result limit keeps few. */
final class PatternGrower {
    private final ItemsetSearch search;
    private final GrowingItemset itemset;
    private final PatternBase base;
    private final List<FpTree> treeByLength = new ArrayList<>();

    PatternGrower(ItemsetSearch search, ItemsetSink sink) {
        this.search = search;
        itemset = new GrowingItemset(search, sink);
        base = new PatternBase(search.baskets().items());
    }

    /** Reports the sets made of the current items, a tree's item, and any items above it. */
    void grow(FpTree tree, int item) {
        itemset.push(tree.code(item));
        if (itemset.canGrow() && item < tree.items() - 1) {
            extend(tree, item);
        } else {
            itemset.report(tree.count(item));
        }
        itemset.pop();
    }

    private void extend(FpTree tree, int item) {
        search.checkCancelled();
        int count = tree.count(item);
        int[] extensions = base.collect(tree, item, search.minCount());
        int ordinary = 0;
        for (int extension : extensions) {
            if (base.count(extension) == count) {
                itemset.addPerfect(tree.code(extension));
            } else {
                extensions[ordinary++] = extension;
            }
        }
        itemset.report(count);
        if (ordinary > 0) {
            FpTree conditional = treeFor(itemset.length());
            // The header alone will do where the new sets cannot grow further.
            base.build(
                    tree, extensions, ordinary, ordinary > 1 && itemset.length() + 1 < search.maxLength(), conditional);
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
