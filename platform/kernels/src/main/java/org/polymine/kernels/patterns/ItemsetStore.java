package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import org.polymine.kernels.progress.Progress;

/**
 * Itemsets with their counts, at one tree node each. There is a tree for each item, whose root is that item alone and
 * whose other nodes add ever higher ranks; so stripes never write to the same tree. A count of zero means that the set is
 * only on the way to others.
 */
public final class ItemsetStore {
    /** Sees stored sets as ascending ranks. The array is reused. */
    public interface Visitor {
        void visit(int[] ranks, int length, long count);
    }

    static final int ABSENT = -1;

    private static final int STORED_ON_TRUST = 1 << 20;

    private final ItemOrder order;
    private final Query query;
    private final PrefixTree[] trees;

    public ItemsetStore(ItemOrder order, Query query) {
        this.order = order;
        this.query = query;
        trees = new PrefixTree[order.size()];
        Arrays.setAll(trees, rank -> new PrefixTree());
    }

    /** Adds the sets that are frequent in all the baskets. */
    public void addFrequent(RankedBaskets baskets, Consumer<ItemsetSearch> miner, double from, double to) {
        add(baskets, minCount -> minCount, query.limit().forStore(query.kind()), miner, from, to);
    }

    /**
     * Adds the sets that reach a lower count in a part of the baskets. Their counts then mean only that they are here.
     *
     * @param localMinCount turns a threshold for all baskets into one for these
     */
    public void addCandidates(
            RankedBaskets part,
            LongUnaryOperator localMinCount,
            Consumer<ItemsetSearch> miner,
            double from,
            double to) {
        add(part, localMinCount, query.limit().forCandidates(), miner, from, to);
        query.limit()
                .forCandidates()
                .allow(Arrays.stream(trees).mapToLong(PrefixTree::size).sum());
    }

    /**
     * Past the first million or so, itemsets are only counted, so a run that breaks the limit does so quickly and in
     * little memory. A large result that keeps to the limit is then searched for a second time.
     */
    private void add(
            RankedBaskets baskets,
            LongUnaryOperator localMinCount,
            ResultLimit limit,
            Consumer<ItemsetSearch> miner,
            double from,
            double to) {
        Query frequent = query.asFrequent(limit);
        double halfway = (from + to) / 2;
        IntFunction<ItemsetSink> trusting = section -> sink(() -> limit.found() <= STORED_ON_TRUST);
        miner.accept(new ItemsetSearch(baskets, frequent, localMinCount, trusting, query.progress(from, halfway)));
        if (limit.found() > STORED_ON_TRUST) {
            limit.restart();
            IntFunction<ItemsetSink> all = section -> sink(() -> true);
            miner.accept(new ItemsetSearch(baskets, frequent, localMinCount, all, query.progress(halfway, to)));
        }
    }

    /** What a tree gets before sets are dropped is the start of what it gets in full, so the threads change no order. */
    private ItemsetSink sink(BooleanSupplier wanted) {
        int[] ranks = new int[order.size()];
        return (codes, length, count) -> {
            if (wanted.getAsBoolean()) {
                order.rank(codes, length, ranks);
                put(ranks, length, count);
            }
        };
    }

    /** Sets the count of some ascending ranks, and returns what it was. */
    public long put(int[] ranks, int length, long count) {
        PrefixTree tree = trees[ranks[0]];
        int node = PrefixTree.ROOT;
        for (int i = 1; i < length; i++) {
            node = tree.childOrNew(node, ranks[i]);
        }
        long before = tree.count(node);
        tree.addCount(node, count - before);
        return before;
    }

    /** The node of some ascending ranks in the tree of the first, or {@link #ABSENT}. */
    int node(int[] ranks, int length) {
        PrefixTree tree = trees[ranks[0]];
        int node = PrefixTree.ROOT;
        for (int i = 1; i < length; i++) {
            node = tree.child(node, ranks[i]);
            if (node == PrefixTree.ROOT) {
                return ABSENT;
            }
        }
        return node;
    }

    /** The count of a stored set. */
    long count(int[] ranks, int length) {
        return trees[ranks[0]].count(node(ranks, length));
    }

    public ItemOrder order() {
        return order;
    }

    public PrefixTree tree(int root) {
        return trees[root];
    }

    public void replace(int root, PrefixTree tree) {
        trees[root] = tree;
    }

    /** Visits those of a tree's sets whose nodes are wanted, in the order of the nodes. */
    public void forEach(int root, IntPredicate wanted, int[] ranks, Visitor visitor) {
        PrefixTree tree = trees[root];
        ranks[0] = root;
        for (int node = 0; node < tree.size(); node++) {
            query.context().checkCancelled();
            if (wanted.test(node)) {
                visitor.visit(ranks, readPath(tree, node, ranks), tree.count(node));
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

    /** Hands over the query's answer, from a store that has true counts for its sets and any subsets that it asks for. */
    public void handOver(Corpus.Receiver receiver, Progress progress) {
        new StoredAnswer(this, query).handOver(receiver, () -> this::count, progress);
    }
}
