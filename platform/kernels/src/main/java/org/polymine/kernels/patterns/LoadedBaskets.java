package org.polymine.kernels.patterns;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.polymine.api.Baskets;
import org.polymine.api.Table;
import org.polymine.kernels.patterns.PatternParams.Kind;

/** Baskets that fit in memory. Itemsets are stored only where rules or a filter must look them up. */
public final class LoadedBaskets implements Corpus {
    private static final double SEARCH_ENDS = 0.5;

    private final Table rows;
    private final Census census;
    private final Consumer<ItemsetSearch> miner;
    private final boolean findsEveryKind;

    private LoadedBaskets(Baskets baskets, Consumer<ItemsetSearch> miner, boolean findsEveryKind) {
        rows = (Table) baskets.rows();
        census = new Census(baskets.labels().size());
        census.add(rows);
        this.miner = miner;
        this.findsEveryKind = findsEveryKind;
    }

    /** For a miner that grows a {@link GrowingItemset}, and so finds closed and maximal sets directly. */
    public static Corpus depthFirst(Baskets baskets, Consumer<ItemsetSearch> miner) {
        return new LoadedBaskets(baskets, miner, true);
    }

    /** For a miner that finds only frequent sets, from which the closed and maximal ones are picked. */
    public static Corpus levelWise(Baskets baskets, Consumer<ItemsetSearch> miner) {
        return new LoadedBaskets(baskets, miner, false);
    }

    @Override
    public Census census() {
        return census;
    }

    @Override
    public void find(Query query, Receiver receiver) {
        ItemOrder order = new ItemOrder(query);
        RankedBaskets baskets = new RankedBaskets(order, List.of(rows));
        boolean stores = query.kind() == Kind.FREQUENT ? query.subsets() && order.holdsSubsets() : !findsEveryKind;
        if (stores) {
            ItemsetStore store = new ItemsetStore(order, query);
            store.addFrequent(baskets, miner, 0, SEARCH_ENDS);
            Supplier<Counts> counts = order.holdsSubsets() ? () -> store::count : index(query, baskets);
            new StoredAnswer(store, query).handOver(receiver, counts, query.progress(SEARCH_ENDS, 1));
        } else {
            Supplier<Counts> counts = index(query, baskets);
            miner.accept(new ItemsetSearch(
                    baskets,
                    query,
                    minCount -> minCount,
                    section -> receiver.open(section, new Split(order, counts.get())),
                    query.progress(0, 1)));
        }
    }

    private static Supplier<Counts> index(Query query, RankedBaskets baskets) {
        return query.subsets() ? new BasketIndex(baskets)::counter : () -> Counts.NONE;
    }
}
