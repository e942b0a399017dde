package org.polymine.kernels.series;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.polymine.api.FieldType;
import org.polymine.kernels.statistics.Median;
import org.polymine.kernels.words.Phrases;

/** Arithmetic on the values of a series, where NaN is a gap. No method changes its argument. */
public final class Values {
    /** The normal deviation for a median absolute one of 1. */
    private static final double NORMAL_MAD = 1.4826;
    /** The moving-average terms that most series of business come near, for steps and for seasons. */
    private static final double USUAL_TERM = 0.4;

    private static final double USUAL_SEASONAL_TERM = 0.6;

    private static final int BRIDGING_ROUNDS = 4;

    private Values() {}

    /** The positions that are no gaps. */
    public static int[] known(double[] values) {
        return IntStream.range(0, values.length)
                .filter(at -> !Double.isNaN(values[at]))
                .toArray();
    }

    public static DoubleStream present(double[] values) {
        return Arrays.stream(values).filter(value -> !Double.isNaN(value));
    }

    public static double mean(double[] values) {
        return present(values).average().orElse(0);
    }

    /** With n. */
    public static double variance(double[] values) {
        double mean = mean(values);
        return present(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElse(0);
    }

    public static double median(double[] values) {
        return Median.of(present(values));
    }

    /** The deviation round the median that most values suggest. It is 0 where most are equal. */
    public static double robustDeviation(double[] values) {
        double median = median(values);
        return NORMAL_MAD * median(map(values, value -> Math.abs(value - median)));
    }

    /** A unit to work in, above 0, in which squares neither overflow nor vanish. */
    public static double unit(double[] values) {
        double mean = mean(values);
        double spread = mean(map(values, value -> Math.abs(value - mean)));
        return spread > 1e-13 * Math.abs(mean) && spread > 1e-300
                ? spread
                : Math.abs(mean) > 1e-300 ? Math.abs(mean) : 1;
    }

    public static double[] standardised(double[] values) {
        double mean = mean(values);
        double unit = unit(values);
        return map(values, value -> (value - mean) / unit);
    }

    public static double[] map(double[] values, DoubleUnaryOperator change) {
        double[] changed = new double[values.length];
        Arrays.setAll(changed, at -> change.applyAsDouble(values[at]));
        return changed;
    }

    public static double[] minus(double[] values, double[] others) {
        double[] rest = new double[values.length];
        Arrays.setAll(rest, at -> values[at] - others[at]);
        return rest;
    }

    public static double[] differences(double[] values, int lag) {
        return IntStream.range(lag, values.length)
                .mapToDouble(at -> values[at] - values[at - lag])
                .toArray();
    }

    public static boolean arePositive(double[] values) {
        return present(values).allMatch(value -> value > 0);
    }

    /**
     * How far changes, and any season, grow with the level: twice the log likelihood that a usual model gains on the
     * logarithms (Box and Cox 1964). It is 0 where there are none.
     */
    public static double evidenceForLogarithm(double[] values, int period) {
        if (!arePositive(values) || values.length <= period + 2) {
            return 0;
        }
        double[] logs = map(values, Math::log);
        double typical = Math.exp(mean(Arrays.copyOfRange(logs, period, logs.length)));
        return (known(values).length - period - 1)
                * Math.log(errorVariance(map(values, value -> value / typical), period) / errorVariance(logs, period));
    }

    /** Wild errors are cut down, so that a few do not decide. */
    private static double errorVariance(double[] values, int period) {
        double[] changes = differences(period > 1 ? differences(values, period) : values, 1);
        double median = median(changes);
        double limit = 4 * robustDeviation(changes);
        double[] errors = map(changes, change -> Math.max(-limit, Math.min(limit, change - median)));
        fade(errors, 1, USUAL_TERM);
        fade(errors, period, period > 1 ? USUAL_SEASONAL_TERM : 0);
        return variance(errors) + 1e-20;
    }

    private static void fade(double[] errors, int lag, double share) {
        for (int at = lag; at < errors.length; at++) {
            errors[at] += Double.isNaN(errors[at - lag]) ? 0 : share * errors[at - lag];
        }
    }

    /** For each phase, the mean distance of its values from the average of the cycle round them. They add up to 0. */
    public static double[] profile(double[] values, int period) {
        double[] profile = profile(values, interpolated(values), period);
        // The averages round a gap are wrong until it is bridged with the season itself.
        for (int round = known(values).length < values.length ? BRIDGING_ROUNDS : 0; round > 0; round--) {
            profile = profile(values, bridged(values, profile), period);
        }
        return profile;
    }

    private static double[] profile(double[] values, double[] filled, int period) {
        double[] sums = new double[values.length + 1];
        Arrays.setAll(sums, at -> at == 0 ? 0 : sums[at - 1] + filled[at - 1]);
        double[] totals = new double[period];
        int[] counts = new int[period];
        int half = period / 2;
        for (int at = half; at < values.length - half; at++) {
            double ends = period % 2 == 0 ? (filled[at - half] + filled[at + half]) / 2 : 0;
            if (!Double.isNaN(values[at])) {
                totals[at % period] += values[at] - (sums[at + half + 1] - sums[at - half] - ends) / period;
                counts[at % period]++;
            }
        }
        Arrays.setAll(totals, phase -> totals[phase] / Math.max(1, counts[phase]));
        double mean = mean(totals);
        return map(totals, total -> total - mean);
    }

    /** Less the {@link #profile} of a period. */
    public static double[] adjusted(double[] values, int period) {
        return adjusted(values, profile(values, period));
    }

    private static double[] adjusted(double[] values, double[] profile) {
        return IntStream.range(0, values.length)
                .mapToDouble(at -> values[at] - profile[at % profile.length])
                .toArray();
    }

    /** With gaps bridged by a straight line and the season, for first guesses only. */
    public static double[] bridged(double[] values, int period) {
        return bridged(values, profile(values, period));
    }

    private static double[] bridged(double[] values, double[] profile) {
        double[] line = interpolated(adjusted(values, profile));
        return IntStream.range(0, values.length)
                .mapToDouble(at -> Double.isNaN(values[at]) ? line[at] + profile[at % profile.length] : values[at])
                .toArray();
    }

    public static double[] interpolated(double[] values) {
        int[] known = known(values);
        double[] filled = new double[values.length];
        for (int at = 0, next = 0; at < filled.length && known.length > 0; at++) {
            next += next < known.length - 1 && known[next] < at ? 1 : 0;
            int after = known[next];
            int before = known[Math.max(0, next - 1)];
            filled[at] = at >= after || before == after
                    ? values[after]
                    : values[before] + (values[after] - values[before]) * (at - before) / (after - before);
        }
        return filled;
    }

    /** With spikes cut down to so many deviations from the median of the five values round them. Steps keep their edges. */
    public static double[] withoutSpikes(double[] values, double deviations) {
        double[] changes = differences(values, 1);
        double limit = deviations * robustDeviation(changes) / Math.sqrt(2);
        double slope = median(changes);
        if (!(limit > 0) || values.length < 5) {
            return values;
        }
        double[] tamed = new double[values.length];
        double[] near = new double[5];
        for (int at = 0; at < tamed.length; at++) {
            int first = Math.max(0, Math.min(at - 2, values.length - 5));
            int count = 0;
            for (int other = first; other < first + 5; other++) {
                near[count] = values[other] + slope * (at - other);
                count += Double.isNaN(values[other]) ? 0 : 1;
            }
            Arrays.sort(near, 0, count);
            tamed[at] = Math.max(near[count / 2] - limit, Math.min(near[count / 2] + limit, values[at]));
        }
        return tamed;
    }

    /**
     * What is left of the last variable's sum of squares as the others are regressed out in order, from the upper
     * triangle of their cross products, which it overwrites.
     *
     * @return the sums before any, after the first, and so on
     */
    public static double[] residualSquares(double[][] products) {
        int last = products.length - 1;
        double[] left = new double[products.length];
        double[] sizes = new double[last];
        Arrays.setAll(sizes, at -> products[at][at]);
        left[0] = products[last][last];
        for (int pivot = 0; pivot < last; pivot++) {
            for (int row = pivot + 1; row <= last && products[pivot][pivot] > 1e-12 * Math.abs(sizes[pivot]); row++) {
                for (int column = row; column <= last; column++) {
                    products[row][column] -= products[pivot][row] * products[pivot][column] / products[pivot][pivot];
                }
            }
            left[pivot + 1] = Math.max(0, products[last][last]);
        }
        return left;
    }

    /** Adds a multiple of the products of some variables to an upper triangle. */
    public static void addProducts(double[][] products, double[] variables, double factor) {
        for (int row = 0; row < products.length; row++) {
            double scaled = factor * variables[row];
            for (int column = row; column < products.length; column++) {
                products[row][column] += scaled * variables[column];
            }
        }
    }

    /** To four digits, for a sentence. */
    public static String brief(double value) {
        return Phrases.quantity(
                FieldType.NUMERIC,
                BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue());
    }
}
