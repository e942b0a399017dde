package org.polymine.plugin.fpgrowth;

import java.util.ArrayList;
import java.util.List;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.ItemsetSink;

/** The depth-first search of one thread. It recurses once for each item of a set, which the result limit keeps few. */
final class PatternGrower {
    private final ItemsetSearch search;
    private final ItemsetSink sink;
    private final PatternBase base;
    private final List<FpTree> treeByLength = new ArrayList<>();
    private final int[] itemset;
    /** The codes of the items that are in every basket of the current itemset, but not in the set itself. */
    private final int[] perfect;

    private int perfectCount;

    PatternGrower(ItemsetSearch search, ItemsetSink sink) {
        int items = search.baskets().items();
        this.search = search;
        this.sink = sink;
        base = new PatternBase(items);
        itemset = new int[search.maxLength()];
        perfect = new int[items];
    }

    /** Reports the sets made of the first {@code prefixLength} current items, a tree's item, and any items above it. */
    void grow(FpTree tree, int item, int prefixLength) {
        itemset[prefixLength] = tree.code(item);
        int length = prefixLength + 1;
        int count = tree.count(item);
        if (length == search.maxLength() || item == tree.items() - 1) {
            report(length, 0, count);
            return;
        }
        search.checkCancelled();
        int inherited = perfectCount;
        int[] extensions = base.collect(tree, item, search.minCount());
        int ordinary = 0;
        for (int extension : extensions) {
            if (base.count(extension) == count) {
                perfect[perfectCount++] = tree.code(extension);
            } else {
                extensions[ordinary++] = extension;
            }
        }
        search.foresee(length + perfectCount);
        report(length, 0, count);
        if (ordinary > 0) {
            FpTree conditional = treeFor(length);
            // The header alone will do where the new sets cannot grow further.
            base.build(tree, extensions, ordinary, ordinary > 1 && length + 1 < search.maxLength(), conditional);
            for (int next = 0; next < ordinary; next++) {
                grow(conditional, next, length);
            }
        }
        perfectCount = inherited;
    }

    /** Reports the current set with every choice of the perfect extensions from {@code firstPerfect} on. */
    private void report(int length, int firstPerfect, int count) {
        sink.accept(itemset, length, count);
        if (length < search.maxLength()) {
            for (int i = firstPerfect; i < perfectCount; i++) {
                itemset[length] = perfect[i];
                report(length + 1, i + 1, count);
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
