package org.polymine.plugin.regularities;

import org.jspecify.annotations.Nullable;
import org.polymine.kernels.description.Contingency;

/**
 * A significant table.
 *
 * @param slice null for all rows
 * @param evidence corrected for the search
 * @param overall the same pair's on all rows
 */
record Regularity(
        Pair pair,
        @Nullable Slice slice,
        Contingency table,
        Contingency.Association association,
        double evidence,
        Contingency.Association overall) {
    /** Its strength, of which a slice of a hundredth of the rows keeps about half. */
    double interest(int rows) {
        return association.strength() * Math.pow((double) table.total() / rows, 0.15);
    }

    /** Simpson's paradox. */
    boolean reverses(double leastTrend) {
        return association.trend() * overall.trend() < 0
                && Math.min(Math.abs(association.trend()), Math.abs(overall.trend())) >= leastTrend;
    }
}
