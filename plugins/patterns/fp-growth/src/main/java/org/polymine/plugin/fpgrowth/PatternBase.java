package org.polymine.plugin.fpgrowth;

import java.util.Arrays;
import org.polymine.kernels.patterns.ItemCounts;
import org.polymine.kernels.patterns.PrefixTree;
import org.polymine.kernels.patterns.RankedBaskets;

/**
 * The conditional pattern base of an item: the paths above its nodes. They are copied out while they are counted, so
 * that scattered nodes or baskets are visited once. Reused by one thread.
 */
final class PatternBase {
    private final ItemCounts counts;

    /** For each item, one more than its number in the tree being built, or zero if it is left out. */
    private final int[] newNumbers;

    /** The items of all paths, each from the bottom up. */
    private int[] items = new int[256];

    private int[] starts = new int[64];
    private long[] weights = new long[64];
    private int paths;

    PatternBase(int items) {
        counts = new ItemCounts(items);
        newNumbers = new int[items];
    }

    /** Takes the paths above an item, and returns the items that reach {@code minCount} in them, ascending. */
    int[] collect(FpTree tree, int item, long minCount) {
        clear();
        PrefixTree nodes = tree.nodes();
        for (int bottom = tree.firstNode(item); bottom != FpTree.END; bottom = tree.nextNode(bottom)) {
            long weight = nodes.count(bottom);
            int end = startPath(weight, tree.items());
            for (int node = nodes.parent(bottom); node != PrefixTree.ROOT; node = nodes.parent(node)) {
                items[end++] = nodes.item(node);
                counts.add(nodes.item(node), weight);
            }
            starts[++paths] = end;
        }
        return counts.atLeast(minCount);
    }

    /** The same for the higher ranks in an item's baskets. */
    int[] collect(RankedBaskets baskets, int rank, long minCount) {
        clear();
        for (int index = 0; index < baskets.holders(rank); index++) {
            int basket = baskets.holder(rank, index);
            long weight = baskets.weight(basket);
            int last = baskets.end(basket) - 1;
            int first = last + 1;
            while (baskets.rankAt(first - 1) != rank) {
                first--;
            }
            int end = startPath(weight, last - first + 1);
            for (int position = first; position <= last; position++) {
                items[end++] = baskets.rankAt(position);
                counts.add(baskets.rankAt(position), weight);
            }
            starts[++paths] = end;
        }
        return counts.atLeast(minCount);
    }

    private void clear() {
        counts.clear();
        paths = 0;
    }

    private int startPath(long weight, int longest) {
        int start = starts[paths];
        if (start + longest > items.length) {
            items = Arrays.copyOf(items, Math.addExact(start + start / 2, longest));
        }
        if (paths + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
            weights = Arrays.copyOf(weights, starts.length);
        }
        weights[paths] = weight;
        return start;
    }

    long count(int item) {
        return counts.get(item);
    }

    /** Fills {@code conditional} with the paths, cut down to the first {@code length} of the {@code kept} items. */
    void build(int[] kept, int[] ranks, int length, boolean withPaths, FpTree conditional) {
        conditional.clear(length, withPaths ? starts[paths] / 4 : 0);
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
        for (int path = 0; path < paths; path++) {
            int node = PrefixTree.ROOT;
            for (int position = starts[path + 1] - 1; position >= starts[path]; position--) {
                int number = newNumbers[items[position]];
                if (number != 0) {
                    node = conditional.descend(node, number - 1, weights[path]);
                }
            }
        }
    }
}
