package org.polymine.kernels.patterns;

/** Baskets as a miner holds them. */
public interface Corpus {
    Census census();

    /** Hands over the itemsets that answer a query, once each, in an order that the threads do not change. */
    void find(Query query, Receiver receiver);

    /** Takes itemsets in numbered sections, each from one thread. */
    interface Receiver {
        /** The split lets that thread count subsets, if the query {@linkplain Query#subsets asks for them}. */
        ItemsetSink open(int section, Split split);
    }
}
