package org.polymine.plugin.partition;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.patterns.ItemsetStore;
import org.polymine.kernels.patterns.PrefixTree;
import org.polymine.kernels.patterns.RankedBaskets;
import org.polymine.kernels.patterns.Stripe;

/** The sets that are frequent in some partition, on their way to true counts. */
record Candidates(ItemsetStore store, Context context) {
    /** In place of a count: this set is stored, and so are all its subsets. */
    private static final long WITH_SUBSETS = -1;

    /** Rules need the counts of subsets that the search passed over. */
    void addSubsets() {
        int[] ranks = new int[store.order().size()];
        for (int root = 0; root < ranks.length; root++) {
            PrefixTree tree = store.tree(root);
            store.forEach(root, node -> tree.count(node) > 0, ranks, (set, length, count) -> addSubsets(set, length));
        }
    }

    private void addSubsets(int[] set, int length) {
        if (store.put(set, length, WITH_SUBSETS) == WITH_SUBSETS || length == 1) {
            return;
        }
        context.checkCancelled();
        int[] subset = Arrays.copyOfRange(set, 1, length);
        for (int dropped = 0; dropped < length; dropped++) {
            if (dropped > 0) {
                subset[dropped - 1] = set[dropped - 1];
            }
            addSubsets(subset, length - 1);
        }
    }

    /** Renumbers every tree depth first and by rank, so that no trace of the partitions is left, and zeroes its counts. */
    void sortAndClear() {
        context.forEach(store.order().size(), root -> store.replace(root, sorted(store.tree(root))));
    }

    private PrefixTree sorted(PrefixTree tree) {
        context.checkCancelled();
        long[] edges = IntStream.range(1, tree.size())
                .mapToLong(node -> edge(tree.parent(node), tree.item(node) + 1))
                .sorted()
                .toArray();
        PrefixTree copy = new PrefixTree();
        copyChildren(tree, edges, PrefixTree.ROOT, copy, PrefixTree.ROOT);
        return copy;
    }

    private static void copyChildren(PrefixTree tree, long[] edges, int parent, PrefixTree copy, int parentInCopy) {
        int first = -Arrays.binarySearch(edges, edge(parent, 0)) - 1;
        for (int i = first; i < edges.length && edges[i] < edge(parent + 1, 0); i++) {
            int item = (int) edges[i] - 1;
            copyChildren(tree, edges, tree.child(parent, item), copy, copy.childOrNew(parentInCopy, item));
        }
    }

    /** Sorts by parent and then by child, where 0 comes before every child. */
    private static long edge(int parent, int child) {
        return (long) parent << Integer.SIZE | child;
    }

    /** Adds the counts of one partition. */
    void count(RankedBaskets baskets) {
        Stripe.forEach(store.order().size(), context, stripe -> {
            TreeCounter counter = new TreeCounter(baskets, context);
            for (int root : stripe.ranks()) {
                counter.count(root, store.tree(root));
            }
        });
    }
}
