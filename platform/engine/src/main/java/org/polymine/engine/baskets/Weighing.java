package org.polymine.engine.baskets;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.Consumer;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.engine.input.Examples;
import org.polymine.engine.input.Inputs;

/**
 * What the counts of some baskets mean.
 *
 * @param baskets how many there are
 * @param total their weight, in units
 * @param unit the weight of one basket: a power of ten that makes the user's weights whole
 * @param evidence how many independent baskets a unit is worth in a test
 */
public record Weighing(long baskets, long total, long unit, double evidence) {
    private static final double MOST_UNITS = 0x1p52;
    private static final double FEWEST_UNITS_A_ROW = 1e4;
    private static final long FINEST_UNIT = 1_000_000_000_000_000L;

    public static Weighing unweighted(long baskets) {
        return new Weighing(baskets, baskets, 1, 1);
    }

    /** Whole weights count as repeats. Others count for their effective sample size (Kish 1965). */
    static Weighing of(Dataset baskets, long unit) {
        if (Inputs.weight(baskets.schema()).isEmpty()) {
            return unweighted(baskets.rowCount());
        }
        DoubleSummaryStatistics weights = new DoubleSummaryStatistics();
        DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
        baskets.forEachBatch(batch ->
                Arrays.stream(batch.weights()).forEach(weights.andThen(weight -> squares.accept(weight * weight))));
        // Rounded, so that the order of the sum cannot show.
        double evidence = unit == 1 ? 1 : (float) (weights.getSum() / squares.getSum());
        return new Weighing(baskets.rowCount(), (long) weights.getSum(), unit, evidence);
    }

    /** Checks the weights, and finds the least unit that holds them exactly or, failing that, the finest that fits. */
    static long unit(Dataset data, String column, Consumer<String> warn) {
        var seen = new Object() {
            long rows;
            double total;
            long unit = 1;
            boolean exact = true;
        };
        data.forEachBatch(batch -> {
            for (double weight : batch.weights()) {
                Examples.requireWeight(column, weight, seen.rows++);
                seen.total += weight;
                while (seen.unit < FINEST_UNIT && Math.rint(weight * seen.unit) / seen.unit != weight) {
                    seen.unit *= 10;
                }
                seen.exact &= seen.unit < FINEST_UNIT || Math.rint(weight * FINEST_UNIT) / FINEST_UNIT == weight;
            }
        });
        if (seen.total > MOST_UNITS) {
            throw new RefusedException(
                    "The weights in '" + column + "' add up to more than 4e15, and so cannot be counted"
                            + " exactly. Divide them by a power of ten.");
        }
        long unit = seen.unit;
        while (seen.total * unit > MOST_UNITS) {
            unit /= 10;
        }
        if (!seen.exact && seen.total * unit < FEWEST_UNITS_A_ROW * seen.rows) {
            throw new RefusedException("The weights in '" + column
                    + "' are too small to be counted with 15 decimals. Multiply them by a power of ten.");
        }
        if (unit < seen.unit || !seen.exact) {
            warn.accept("The weights in '" + column + "' were rounded to " + Math.round(Math.log10((double) unit))
                    + " decimals.");
        }
        return unit;
    }
}
