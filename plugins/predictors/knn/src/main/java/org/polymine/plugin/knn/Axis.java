package org.polymine.plugin.knn;

import org.polymine.api.Column;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.statistics.Moments;

/**
 * How one input adds to a squared distance. A category is held as its code.
 *
 * @param factor what a difference between numbers is multiplied by
 * @param mean where a training case with no number is taken to lie
 * @param doubt what is added for unequal categories, or for a training case with no number
 */
record Axis(int input, boolean nominal, double factor, double mean, double doubt) {

    static Axis of(Training data, int input, Knn.Scale scale) {
        if (data.column(input) instanceof Column.Nominal) {
            // Two standardised numbers that are drawn at random differ by a square of 2 on average.
            return new Axis(input, true, 1, Column.Nominal.MISSING, scale == Knn.Scale.STANDARD ? 2 : 1);
        }
        Moments moments = data.moments(input);
        // Scaled, the rarest words of a text would outweigh all others.
        double factor = switch (data.column(input).isSparse() ? Knn.Scale.NONE : scale) {
            case STANDARD -> 1 / moments.deviation();
            case RANGE -> 1 / moments.range();
            case NONE -> 1;
        };
        return new Axis(input, false, factor, moments.mean(), Math.pow(moments.deviation() * factor, 2));
    }

    /** NaN where it is missing. */
    static double read(Column column, int row) {
        if (column instanceof Column.Nominal codes) {
            return codes.isMissing(row) ? Double.NaN : codes.code(row);
        }
        // Adding 0 makes -0.0 equal to 0.0.
        return ((Column.Quantity) column).number(row) + 0.0;
    }

    /** Where a training value lies. */
    double place(double value) {
        return Double.isNaN(value) ? mean : value;
    }

    /** Between two known values. Subtracting before scaling keeps equal differences exactly equal. */
    double between(double one, double other) {
        double difference = (one - other) * factor;
        return nominal ? (difference == 0 ? 0 : doubt) : difference * difference;
    }

    /** From a known value to a training value, which if it is missing gives what is to be expected. */
    double to(double known, double value) {
        return Double.isNaN(value) ? doubt + (nominal ? 0 : between(known, mean)) : between(known, value);
    }
}
