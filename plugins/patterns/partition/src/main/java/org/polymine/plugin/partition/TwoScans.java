package org.polymine.plugin.partition;

import java.math.BigInteger;
import org.polymine.api.Context;
import org.polymine.kernels.patterns.Census;
import org.polymine.kernels.patterns.Corpus;
import org.polymine.kernels.patterns.ItemOrder;
import org.polymine.kernels.patterns.ItemsetStore;
import org.polymine.kernels.patterns.Query;
import org.polymine.kernels.patterns.RankedBaskets;
import org.polymine.kernels.patterns.VerticalSearch;
import org.polymine.kernels.progress.Progress;

/** Answers a query with one partition in memory at a time. */
record TwoScans(Piles piles, Context context) implements Corpus {
    private static final double FIRST_SCAN_ENDS = 0.5;
    private static final double SECOND_SCAN_ENDS = 0.8;

    @Override
    public Census census() {
        return piles.census();
    }

    @Override
    public void find(Query query, Receiver receiver) {
        ItemOrder order = new ItemOrder(query);
        ItemsetStore store = new ItemsetStore(order, query);
        for (int partition = 0; partition < piles.partitions(); partition++) {
            addCandidates(partition, store);
        }
        Candidates candidates = new Candidates(store, context);
        if (query.subsets() && !order.holdsSubsets()) {
            candidates.addSubsets();
        }
        candidates.sortAndClear();
        Progress progress = query.progress(FIRST_SCAN_ENDS, SECOND_SCAN_ENDS);
        for (int partition = 0; partition < piles.partitions(); partition++) {
            candidates.count(piles.read(partition, order));
            progress.advance(1.0 / piles.partitions());
        }
        store.handOver(receiver, query.progress(SECOND_SCAN_ENDS, 1));
    }

    private void addCandidates(int partition, ItemsetStore store) {
        RankedBaskets baskets = piles.read(partition, store.order());
        double from = FIRST_SCAN_ENDS * partition / piles.partitions();
        double to = FIRST_SCAN_ENDS * (partition + 1) / piles.partitions();
        if (piles.partitions() == 1) {
            store.addFrequent(baskets, VerticalSearch::run, from, to);
        } else {
            long weight = baskets.total();
            store.addCandidates(baskets, minCount -> localMinCount(minCount, weight), VerticalSearch::run, from, to);
        }
    }

    /** A set that has no more than its share of one less than the threshold in every partition is not frequent. */
    private long localMinCount(long minCount, long weight) {
        return BigInteger.valueOf(minCount - 1)
                        .multiply(BigInteger.valueOf(weight))
                        .divide(BigInteger.valueOf(census().total()))
                        .longValueExact()
                + 1;
    }
}
