package org.polymine.plugin.fpgrowth;

import java.util.Arrays;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.PrefixTree;
import org.polymine.kernels.patterns.RankedBaskets;

/**
 * Baskets merged by their common prefixes, with a header that links the nodes of each item. A tree numbers its own
 * items from zero, in rank order, and the highest numbers lie nearest the root. It can be refilled, so that mining
 * allocates little.
 */
final class FpTree {
    /** Ends the list of an item's nodes. */
    static final int END = PrefixTree.ROOT;

    private final PrefixTree nodes = new PrefixTree();
    private int items;
    private int[] ranks = {};
    private long[] counts = {};
    private int[] firstNodes = {};
    private int[] nextNodes = {};

    /** The tree of all baskets, whose item numbers are the ranks. */
    static FpTree of(ItemsetSearch search) {
        RankedBaskets baskets = search.baskets();
        FpTree tree = new FpTree();
        tree.clear(search.order().size(), baskets.size());
        for (int rank = 0; rank < search.order().size(); rank++) {
            tree.addItem(rank, baskets.count(rank));
        }
        for (int basket = 0; basket < baskets.size(); basket++) {
            search.checkCancelled();
            int node = PrefixTree.ROOT;
            for (int position = baskets.end(basket) - 1; position >= baskets.start(basket); position--) {
                node = tree.descend(node, baskets.rankAt(position), baskets.weight(basket));
            }
        }
        tree.linkNodes();
        return tree;
    }

    void clear(int mostItems, int expectedNodes) {
        items = 0;
        nodes.clear(expectedNodes);
        if (ranks.length < mostItems) {
            ranks = new int[2 * mostItems];
            counts = new long[ranks.length];
            firstNodes = new int[ranks.length];
        }
    }

    /** Adds an item to the header, and returns its number. */
    int addItem(int rank, long count) {
        ranks[items] = rank;
        counts[items] = count;
        return items++;
    }

    /** Sends baskets of some weight from a node to its child for an item, and returns that child. */
    int descend(int node, int item, long count) {
        int child = nodes.childOrNew(node, item);
        nodes.addCount(child, count);
        return child;
    }

    /** Completes the header, once all paths are in. */
    void linkNodes() {
        if (nextNodes.length < nodes.size()) {
            nextNodes = new int[Math.max(nodes.size(), 2 * nextNodes.length)];
        }
        Arrays.fill(firstNodes, 0, items, END);
        for (int node = nodes.size() - 1; node != PrefixTree.ROOT; node--) {
            nextNodes[node] = firstNodes[nodes.item(node)];
            firstNodes[nodes.item(node)] = node;
        }
    }

    PrefixTree nodes() {
        return nodes;
    }

    int items() {
        return items;
    }

    int rank(int item) {
        return ranks[item];
    }

    long count(int item) {
        return counts[item];
    }

    int firstNode(int item) {
        return firstNodes[item];
    }

    int nextNode(int node) {
        return nextNodes[node];
    }
}
