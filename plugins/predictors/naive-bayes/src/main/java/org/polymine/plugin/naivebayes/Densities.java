package org.polymine.plugin.naivebayes;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Network;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.statistics.Moments;

/**
 * A normal density for each class in one column. Each class measures from its own mean, since expanding the squares
 * would leave large terms to cancel.
 */
final class Densities {
    /** A class whose deviation is this small a share of the column's has one value, but for rounding. */
    private static final double NO_SPREAD = 1e-12;

    private Densities() {}

    /** For a column that varies. */
    static void add(Training data, int input, Evidence evidence) {
        evidence.reserve(input, 1);
        Moments whole = data.moments(input);
        double[] values = ((Column.Quantity) data.column(input)).toDoubles();
        int[] known = IntStream.range(0, values.length)
                .filter(row -> !Double.isNaN(values[row]))
                .toArray();
        double[] counts = new double[data.classCount()];
        double[] means = new double[counts.length];
        double[] squares = new double[counts.length];
        // West's updates keep the mean of equal values exact. Squares are in the column's deviations, so stay in range.
        for (int row : known) {
            int ofClass = data.classes()[row];
            double weight = data.weights()[row];
            double gap = values[row] - means[ofClass];
            counts[ofClass] += weight;
            means[ofClass] += gap * (weight / counts[ofClass]);
            squares[ofClass] +=
                    weight * (gap / whole.deviation()) * ((values[row] - means[ofClass]) / whole.deviation());
        }
        double[] spreads = new double[counts.length];
        Arrays.setAll(
                spreads,
                ofClass -> counts[ofClass] > 0 ? Math.sqrt(Math.max(0, squares[ofClass]) / counts[ofClass]) : 1);
        if (Arrays.stream(spreads).anyMatch(spread -> spread <= NO_SPREAD)) {
            double floor = floor(values, whole, spreads);
            Arrays.setAll(spreads, ofClass -> spreads[ofClass] > NO_SPREAD ? spreads[ofClass] : floor);
        }
        int isKnown = evidence.feature(new Network.Known(input));
        for (int ofClass = 0; ofClass < counts.length; ofClass++) {
            double mean = counts[ofClass] > 0 ? means[ofClass] : whole.mean();
            double deviation = spreads[ofClass] * whole.deviation();
            Network.Scaled standard = new Network.Scaled(input, mean, deviation, 0);
            evidence.weigh(ofClass, evidence.feature(new Network.Product(List.of(standard, standard))), -0.5);
            evidence.weigh(ofClass, isKnown, -Math.log(spreads[ofClass]));
            evidence.showDensity(input, ofClass, counts[ofClass], mean, deviation);
        }
    }

    /** The error of rounding to the mean step between the column's values, but no more than any class that varies has. */
    private static double floor(double[] values, Moments whole, double[] spreads) {
        long distinct = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .distinct()
                .count();
        double rounding = whole.range() / whole.deviation() / (distinct - 1) / Math.sqrt(12);
        return Arrays.stream(spreads).filter(spread -> spread > NO_SPREAD).reduce(rounding, Math::min);
    }
}
