package org.polymine.plugin.robustoutliers;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.polymine.kernels.bins.Distribution;

/** Learns a {@link Norm} from quantiles alone, so that the outliers do not shape it. */
final class Norms {
    /** Of the standard normal distribution. */
    private static final double QUARTILE = 0.6744897501960817;

    private static final double OCTILE = 1.1503493803760079;

    /** The error of a skew that is taken from those, times the root of the number of values. */
    private static final double QUARTILE_ERROR = 4.0;

    private static final double OCTILE_ERROR = 1.9;

    /** A median deviation of fewer values than this is too often too small. */
    private static final double ENOUGH = 50;

    private static final double SIGNIFICANT = 2.5;
    private static final double SLIGHT_SKEW = 0.2;
    private static final double GREATEST_SKEW = 3;

    /** A median that this share of the values equal, such as a 0 or a 40-hour week, says nothing of the spread of the others. */
    private static final double HEAP = 0.25;

    /** The values off a heap are usual in their own right if they are at least so many, and more than such a share. */
    private static final double MANY_OTHERS = 5;

    private static final double SHARE_OF_OTHERS = 0.01;
    private static final double LEAST_SKEW_OF_OTHERS = 0.6;

    /** A heap stands amid the other values if at least this share of them lie on either side. */
    private static final double EITHER_SIDE = 0.2;

    private final double[] column;
    private final double[] weights;
    private final Distribution values;
    private final Distribution distances;
    private final double rows;
    private final double median;
    private final double caution;

    private Norms(Distribution values, double[] column, double[] weights) {
        this.column = column;
        this.weights = weights;
        this.values = values;
        rows = values.weightOfLowest(values.size());
        median = values.quantile(0.5);
        distances = new Distribution(
                Arrays.stream(column)
                        .map(value -> Math.min(Double.MAX_VALUE, Math.abs(value - median)))
                        .toArray(),
                weights);
        caution = Math.sqrt(Math.max(1, ENOUGH / rows));
    }

    /**
     * Is empty for fewer known values than {@code fewest}, which is at least 1.
     *
     * @param step the least difference that means anything: 1 for a column of whole numbers, and else 0
     */
    static Optional<Norm> of(double[] column, double[] weights, double step, int fewest) {
        Distribution values = new Distribution(column, weights);
        return values.weightOfLowest(values.size()) < fewest - 0.5
                ? Optional.empty()
                : Optional.of(new Norms(values, column, weights).norm(step));
    }

    private Norm norm(double step) {
        double heap = distances.weightOfLowest(distances.countUpTo(0));
        if (heap >= HEAP * rows && rows - heap >= MANY_OTHERS && rows - heap > SHARE_OF_OTHERS * rows) {
            return besideHeap(heap);
        }
        return distances.quantile(0.5) == 0
                ? new Norm(rows, median, Math.max(step, spreadOfNearlyEqual()), 0, 0, caution)
                : plain();
    }

    private Norm plain() {
        double skew = skew();
        double spread = skew == 0
                ? distances.quantile(0.5) / QUARTILE
                : (values.quantile(0.75) - values.quantile(0.25)) * skew / (2 * Math.sinh(QUARTILE * skew));
        return new Norm(rows, median, spread, Math.max(0, -skew), Math.max(0, skew), caution);
    }

    /** The other values give the spread and skew. Where they lie to one side, their distances are taken as lognormal. */
    private Norm besideHeap(double heap) {
        DoubleUnaryOperator quantile = share -> distances.quantile((heap + share * (rows - heap - 1)) / (rows - 1));
        double above = rows - values.weightOfLowest(values.countUpTo(median));
        if (Math.min(above, rows - heap - above) >= EITHER_SIDE * (rows - heap)) {
            double[] others = Arrays.stream(column)
                    .map(value -> value == median ? Double.NaN : value)
                    .toArray();
            Norm own = new Norms(new Distribution(others, weights), others, weights).plain();
            double spread = Math.max(own.spread(), quantile.applyAsDouble(0.5) / QUARTILE);
            return new Norm(rows, median, spread, own.skewBelow(), own.skewAbove(), caution);
        }
        double skew = Math.max(LEAST_SKEW_OF_OTHERS, deviationOfLogarithms(quantile));
        return new Norm(rows, median, caution * skew * quantile.applyAsDouble(0.5), skew, skew, 1);
    }

    /** The mean distance stands in for the median one, but a gross error must not excuse itself by it. */
    private double spreadOfNearlyEqual() {
        double mean = IntStream.range(0, distances.size())
                .mapToDouble(rank -> distances.value(rank)
                        / rows
                        * (distances.weightOfLowest(rank + 1) - distances.weightOfLowest(rank)))
                .sum();
        if (mean == 0) {
            return median == 0 ? 1 : Math.abs(median) / 100;
        }
        return Math.min(Math.sqrt(Math.PI / 2) * mean, median == 0 ? Double.MAX_VALUE : Math.abs(median) / 10);
    }

    /**
     * Above 0 for a long upper tail. It is measured where the values show it beyond doubt. Otherwise, positive values that
     * vary widely are taken as lognormal, as amounts of money tend to be, if that fits them better than symmetry.
     */
    private double skew() {
        double measured = skewAt(0.125, OCTILE);
        double error = OCTILE_ERROR / Math.sqrt(rows);
        if (rows >= ENOUGH && Math.abs(measured) > SIGNIFICANT * error) {
            // Outliers may reach the octile, and must not pass for skew.
            double side = Math.signum(measured);
            double borneOut = side * skewAt(0.25, QUARTILE) + 2 * QUARTILE_ERROR / Math.sqrt(rows);
            return side * Math.max(0, Math.min(Math.abs(measured), borneOut));
        }
        double lognormal = values.quantile(0.125) > 0 ? deviationOfLogarithms(values::quantile) : 0;
        return lognormal > SLIGHT_SKEW && measured + (rows < ENOUGH ? error : 0) > lognormal / 2 ? lognormal : 0;
    }

    private double skewAt(double tail, double deviations) {
        double skew = Math.log((values.quantile(1 - tail) - median) / (median - values.quantile(tail))) / deviations;
        return Double.isNaN(skew) ? 0 : Math.max(-GREATEST_SKEW, Math.min(GREATEST_SKEW, skew));
    }

    private static double deviationOfLogarithms(DoubleUnaryOperator quantile) {
        return Math.min(
                GREATEST_SKEW, Math.log(quantile.applyAsDouble(0.75) / quantile.applyAsDouble(0.25)) / (2 * QUARTILE));
    }
}
