package org.polymine.plugin.fpgrowth;

import java.util.Arrays;
import org.polymine.kernels.patterns.ItemCounts;
import org.polymine.kernels.patterns.PrefixTree;

/**
 * The conditional pattern base of an item: the paths above its nodes. They are copied out while they are counted, so
 * that the scattered nodes of a large tree are visited once. Reused by one thread.
 */
final class PatternBase {
    private final ItemCounts counts;
    /** For each item, one more than its number in the tree being built, or zero if it is left out. */
    private final int[] newNumbers;
    /** Each path is its count, negated, and then its items from the bottom up. */
    private int[] paths = new int[256];

    private int size;

    PatternBase(int items) {
        counts = new ItemCounts(items);
        newNumbers = new int[items];
    }

    /** Takes the paths above an item, and returns the items that reach {@code minCount} in them, ascending. */
    int[] collect(FpTree tree, int item, int minCount) {
        counts.clear();
        PrefixTree nodes = tree.nodes();
        int end = 0;
        for (int bottom = tree.firstNode(item); bottom != FpTree.END; bottom = tree.nextNode(bottom)) {
            if (end + tree.items() > paths.length) {
                paths = Arrays.copyOf(paths, Math.addExact(end + end / 2, tree.items()));
            }
            int count = nodes.count(bottom);
            paths[end++] = -count;
            for (int node = nodes.parent(bottom); node != PrefixTree.ROOT; node = nodes.parent(node)) {
                paths[end++] = nodes.item(node);
                counts.add(nodes.item(node), count);
            }
        }
        size = end;
        return counts.atLeast(minCount);
    }

    int count(int item) {
        return counts.get(item);
    }

    /** Fills {@code conditional} with the paths, cut down to the first {@code length} of the {@code kept} items. */
    void build(FpTree source, int[] kept, int length, boolean withPaths, FpTree conditional) {
        conditional.clear(length, withPaths ? size / 4 : 0);
        for (int i = 0; i < length; i++) {
            newNumbers[kept[i]] = 1 + conditional.addItem(source.code(kept[i]), count(kept[i]));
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
        int start = 0;
        while (start < size) {
            int count = -paths[start];
            int end = start + 1;
            while (end < size && paths[end] >= 0) {
                end++;
            }
            int node = PrefixTree.ROOT;
            for (int position = end - 1; position > start; position--) {
                int number = newNumbers[paths[position]];
                if (number != 0) {
                    node = conditional.descend(node, number - 1, count);
                }
            }
            start = end;
        }
    }
}
