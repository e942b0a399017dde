package org.polymine.plugin.recommend;

import java.util.BitSet;
import java.util.stream.IntStream;

/** How well some customers' lists find their held-out items. Measures are means over those customers. */
final class ListScores {
    private final int top;
    private final BitSet listed = new BitSet();
    private long customers;
    private long found;
    private long hits;
    private double recalls;
    private double gains;

    ListScores(int top) {
        this.top = top;
    }

    /** For a customer who has at least one wanted item. */
    void add(int[] list, Holdings wanted, int customer) {
        int right = 0;
        double gain = 0;
        for (int rank = 0; rank < list.length; rank++) {
            listed.set(list[rank]);
            if (wanted.find(customer, list[rank]) >= 0) {
                right++;
                gain += discount(rank);
            }
        }
        customers++;
        if (right > 0) {
            found++;
            hits += right;
            recalls += (double) right / wanted.size(customer);
            gains += gain
                    / IntStream.range(0, Math.min(top, wanted.size(customer)))
                            .mapToDouble(ListScores::discount)
                            .sum();
        }
    }

    /** The base of the logarithm cancels out. */
    private static double discount(int rank) {
        return 1 / StrictMath.log(rank + 2.0);
    }

    void add(ListScores other) {
        listed.or(other.listed);
        customers += other.customers;
        found += other.found;
        hits += other.hits;
        recalls += other.recalls;
        gains += other.gains;
    }

    long customers() {
        return customers;
    }

    double hitRate() {
        return (double) found / customers;
    }

    double precision() {
        return (double) hits / top / customers;
    }

    double recall() {
        return recalls / customers;
    }

    double ndcg() {
        return gains / customers;
    }

    /** How many different items are on the lists. */
    int listedItems() {
        return listed.cardinality();
    }
}
