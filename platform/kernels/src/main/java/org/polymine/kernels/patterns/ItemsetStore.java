package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.polymine.api.Context;

/**
 * All frequent itemsets, at one tree node each, for looking up the counts of subsets. There is a tree for each item,
 * whose root is that item alone and whose other nodes add commoner items; so stripes never write to the same tree.
 * Sets are read as ascending ranks.
 */
final class ItemsetStore {
    /** Sees stored sets. The array is reused. */
    interface Visitor {
        void visit(int[] ranks, int length, int count);
    }

    /** No run can list the 2^64 subsets of a longer set. */
    static final int LONGEST = Long.SIZE;

    private final RankedBaskets baskets;
    private final Context context;
    private final PrefixTree[] trees;
    private final boolean[][] hidden;

    ItemsetStore(RankedBaskets baskets, Context context) {
        this.baskets = baskets;
        this.context = context;
        trees = new PrefixTree[baskets.items()];
        hidden = new boolean[trees.length][0];
        clear();
    }

    void clear() {
        Arrays.setAll(trees, rank -> new PrefixTree());
    }

    /** A sink for one stripe, which drops the sets that come while {@code wanted} is false. */
    ItemsetSink sink(BooleanSupplier wanted) {
        int[] ranks = new int[LONGEST];
        return (codes, length, count) -> {
            if (!wanted.getAsBoolean()) {
                return;
            }
            for (int i = 0; i < length; i++) {
                ranks[i] = baskets.rankOfCode(codes[i]);
            }
            Arrays.sort(ranks, 0, length);
            PrefixTree tree = trees[ranks[0]];
            int node = PrefixTree.ROOT;
            for (int i = 1; i < length; i++) {
                node = tree.childOrNew(node, ranks[i]);
            }
            tree.addCount(node, count);
        };
    }

    /** The count of the subset of a stored set that has the positions whose bits are set in {@code members}. */
    int count(int[] ranks, long members) {
        return trees[rarest(ranks, members)].count(node(ranks, members));
    }

    /** The members that stand for a whole set. */
    static long all(int length) {
        return -1L >>> (Long.SIZE - length);
    }

    /** Hides the sets that are not closed, or not maximal, from {@link #forEach}. Their counts can still be read. */
    void showOnly(PatternParams.Kind kind) {
        if (kind == PatternParams.Kind.FREQUENT) {
            return;
        }
        Arrays.setAll(hidden, rank -> new boolean[trees[rank].size()]);
        // Stripes may mark the same set, but only ever with true, and none reads a mark.
        Visitor hideSubsets = (ranks, length, count) -> {
            for (int dropped = 0; dropped < length && length > 1; dropped++) {
                long subset = all(length) ^ (1L << dropped);
                int rarest = rarest(ranks, subset);
                int node = node(ranks, subset);
                if (kind == PatternParams.Kind.MAXIMAL || trees[rarest].count(node) == count) {
                    hidden[rarest][node] = true;
                }
            }
        };
        Stripe.forEach(trees.length, context, stripe -> visit(stripe, LONGEST, true, hideSubsets));
    }

    /** Visits a stripe's shown sets of at most {@code maxLength} items. */
    void forEach(Stripe stripe, int maxLength, Visitor visitor) {
        visit(stripe, maxLength, false, visitor);
    }

    boolean holdsPair() {
        return Arrays.stream(trees).anyMatch(tree -> tree.size() > 1);
    }

    private void visit(Stripe stripe, int maxLength, boolean evenHidden, Visitor visitor) {
        int[] ranks = new int[LONGEST];
        for (int rarest : stripe.ranks()) {
            PrefixTree tree = trees[rarest];
            ranks[0] = rarest;
            for (int node = 0; node < tree.size(); node++) {
                context.checkCancelled();
                if (evenHidden || hidden[rarest].length == 0 || !hidden[rarest][node]) {
                    int length = readPath(tree, node, ranks);
                    if (length <= maxLength) {
                        visitor.visit(ranks, length, tree.count(node));
                    }
                }
            }
        }
    }

    private static int readPath(PrefixTree tree, int last, int[] ranks) {
        int length = 1;
        for (int node = last; node != PrefixTree.ROOT; node = tree.parent(node)) {
            length++;
        }
        for (int node = last, i = length - 1; i > 0; node = tree.parent(node), i--) {
            ranks[i] = tree.item(node);
        }
        return length;
    }

    private static int rarest(int[] ranks, long members) {
        return ranks[Long.numberOfTrailingZeros(members)];
    }

    private int node(int[] ranks, long members) {
        PrefixTree tree = trees[rarest(ranks, members)];
        int node = PrefixTree.ROOT;
        for (long rest = members & (members - 1); rest != 0; rest &= rest - 1) {
            node = tree.child(node, rarest(ranks, rest));
        }
        return node;
    }
}
