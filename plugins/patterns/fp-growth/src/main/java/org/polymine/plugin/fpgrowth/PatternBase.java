package org.polymine.plugin.fpgrowth;

import org.polymine.kernels.patterns.ItemCounts;
import org.polymine.kernels.patterns.PrefixTree;
import org.polymine.kernels.patterns.RankedBaskets;
import org.polymine.kernels.patterns.Rows;

/**
 * The conditional pattern base of an item: the paths above its nodes. They are copied out while they are counted, so
 * that scattered nodes or baskets are visited once. Reused by one thread.
 */
final class PatternBase {
    private final ItemCounts counts;

    /** For each item, one more than its number in the tree being built, or zero if it is left out. */
    private final int[] newNumbers;

    /** Each from the bottom up. */
    private final Rows paths = new Rows();

    PatternBase(int items) {
        counts = new ItemCounts(items);
        newNumbers = new int[items];
    }

    /** Takes the paths above an item, and returns the items that reach {@code minCount} in them, ascending. */
    int[] collect(FpTree tree, int item, long minCount) {
        counts.clear();
        paths.clear();
        PrefixTree nodes = tree.nodes();
        for (int bottom = tree.firstNode(item); bottom != FpTree.END; bottom = tree.nextNode(bottom)) {
            long weight = nodes.count(bottom);
            paths.startRow(weight, tree.items());
            for (int node = nodes.parent(bottom); node != PrefixTree.ROOT; node = nodes.parent(node)) {
                paths.add(nodes.item(node));
                counts.add(nodes.item(node), weight);
            }
            paths.endRow();
        }
        return counts.atLeast(minCount);
    }

    /** The same for the higher ranks in an item's baskets. */
    int[] collect(RankedBaskets baskets, int rank, long minCount) {
        paths.gather(baskets, rank, false, counts);
        return counts.atLeast(minCount);
    }

    long count(int item) {
        return counts.get(item);
    }

    /** Fills {@code conditional} with the paths, cut down to the first {@code length} of the {@code kept} items. */
    void build(int[] kept, int[] ranks, int length, boolean withPaths, FpTree conditional) {
        conditional.clear(length, withPaths ? paths.start(paths.size()) / 4 : 0);
        for (int i = 0; i < length; i++) {
            newNumbers[kept[i]] = 1 + conditional.addItem(ranks[i], count(kept[i]));
        }
        if (withPaths) {
            addPaths(conditional);
        }
        conditional.linkNodes();
        for (int i = 0; i < length; i++) {
            newNumbers[kept[i]] = 0;
        }
    }

    private void addPaths(FpTree conditional) {
        for (int path = 0; path < paths.size(); path++) {
            int node = PrefixTree.ROOT;
            for (int position = paths.start(path + 1) - 1; position >= paths.start(path); position--) {
                int number = newNumbers[paths.item(position)];
                if (number != 0) {
                    node = conditional.descend(node, number - 1, paths.weight(path));
                }
            }
        }
    }
}
