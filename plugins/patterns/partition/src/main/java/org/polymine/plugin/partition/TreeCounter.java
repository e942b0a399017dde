package org.polymine.plugin.partition;

import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.patterns.ItemCounts;
import org.polymine.kernels.patterns.PrefixTree;
import org.polymine.kernels.patterns.Projection;
import org.polymine.kernels.patterns.RankedBaskets;

/** Counts candidates in one partition: pairs directly, and longer sets by bitmaps that they share with their prefixes. */
final class TreeCounter {
    private final RankedBaskets baskets;
    private final Context context;
    private final ItemCounts inLongerSets;
    private final Projection projection;

    /** By a prefix's length less one: the baskets that hold it. */
    private final List<long[]> holders = new ArrayList<>();

    TreeCounter(RankedBaskets baskets, Context context) {
        this.baskets = baskets;
        this.context = context;
        inLongerSets = new ItemCounts(baskets.order().size());
        projection = new Projection(baskets);
    }

    /** Adds to the counts of a root's tree, whose nodes are numbered depth first. */
    void count(int root, PrefixTree tree) {
        tree.addCount(PrefixTree.ROOT, baskets.count(root));
        if (tree.size() == 1 || baskets.holders(root) == 0) {
            return;
        }
        inLongerSets.clear();
        for (int node = 1; node < tree.size(); node++) {
            if (tree.parent(node) != PrefixTree.ROOT) {
                inLongerSets.add(tree.item(node), 1);
                inLongerSets.add(tree.item(tree.parent(node)), 1);
            }
        }
        int[] mapped = inLongerSets.atLeast(1);
        projection.open(root);
        projection.load(mapped, mapped.length);
        holders.clear();
        holders.add(projection.all());
        countChildren(tree, PrefixTree.ROOT, 0);
    }

    /** Returns the first node after the parent's descendants. */
    private int countChildren(PrefixTree tree, int parent, int depth) {
        context.checkCancelled();
        if (holders.size() == depth + 1) {
            holders.add(new long[projection.words()]);
        }
        int node = parent + 1;
        while (isChild(tree, node, parent)) {
            int rank = tree.item(node);
            tree.addCount(
                    node, depth == 0 ? projection.partners().get(rank) : projection.count(holders.get(depth), rank));
            if (isChild(tree, node + 1, node)) {
                projection.intersect(holders.get(depth), rank, holders.get(depth + 1));
                node = countChildren(tree, node, depth + 1);
            } else {
                node++;
            }
        }
        return node;
    }

    private static boolean isChild(PrefixTree tree, int node, int parent) {
        return node < tree.size() && tree.parent(node) == parent;
    }
}
