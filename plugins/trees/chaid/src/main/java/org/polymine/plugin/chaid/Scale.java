package org.polymine.plugin.chaid;

import org.apache.commons.numbers.gamma.LogGamma;

/** Which of a column's categories may be merged: Kass's three kinds of predictor. */
enum Scale {
    /** Any two. */
    FREE,
    /** Neighbours. */
    MONOTONIC,
    /** Neighbours, and the first category, that of the gaps, with any other. */
    FLOATING;

    /** The logarithm of the number of ways in which so many categories can form so many groups. */
    double logWays(int categories, int groups) {
        return switch (this) {
            // For many labels the ways overflow. Allowing empty groups gives a close bound from above.
            case FREE ->
                categories <= Categories.MOST + 1
                        ? Math.log(partitions(categories, groups))
                        : categories * Math.log(groups) - LogGamma.value(groups + 1.0);
            case MONOTONIC -> Math.log(choose(categories - 1, groups - 1));
            case FLOATING -> Math.log(choose(categories - 2, groups - 2) + groups * choose(categories - 2, groups - 1));
        };
    }

    /** A Stirling number of the second kind, by a recurrence, since the terms of its closed form cancel. */
    private static double partitions(int categories, int groups) {
        double[] ways = new double[groups + 1];
        ways[1] = 1;
        for (int placed = 2; placed <= categories; placed++) {
            for (int used = groups; used > 1; used--) {
                ways[used] = used * ways[used] + ways[used - 1];
            }
        }
        return ways[groups];
    }

    private static double choose(int from, int taken) {
        double ways = 1;
        for (int step = 0; step < taken; step++) {
            ways = ways * (from - step) / (step + 1);
        }
        return ways;
    }
}
