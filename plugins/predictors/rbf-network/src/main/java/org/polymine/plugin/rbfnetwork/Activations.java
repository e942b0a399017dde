package org.polymine.plugin.rbfnetwork;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Network;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.statistics.Moments;

/** What each unit gives for each training row. */
final class Activations {
    /** A unit that varies less than this is taken as constant. */
    private static final double LEAST_DEVIATION = 1e-6;

    private final double[][] byUnit;
    private final double gamma;
    private final List<Moments> moments;

    Activations(Design design, double[] weights, List<Centre> centres, double width, Context context) {
        double[] lengths = design.squaredLengths();
        byUnit = context.parallel(
                        centres.size(),
                        unit -> IntStream.range(0, design.rows())
                                .mapToDouble(row -> centres.get(unit).distance(design, row, lengths[row]))
                                .toArray())
                .toArray(double[][]::new);
        // The nearest centre would not do: where each row is a centre, it is at no distance.
        double typical = IntStream.range(0, weights.length)
                        .mapToDouble(row -> weights[row] * secondLeast(row))
                        .sum()
                / Arrays.stream(weights).sum();
        gamma = typical > 0 ? 1 / (2 * width * width * typical) : 1;
        moments = context.parallel(byUnit.length, unit -> {
            Arrays.setAll(byUnit[unit], row -> Math.exp(-gamma * byUnit[unit][row]));
            return Moments.of(byUnit[unit], weights).orElseThrow();
        });
    }

    /** Or the only one. */
    private double secondLeast(int row) {
        double least = Double.POSITIVE_INFINITY;
        double second = Double.POSITIVE_INFINITY;
        for (double[] distances : byUnit) {
            second = Math.min(second, Math.max(least, distances[row]));
            least = Math.min(least, distances[row]);
        }
        return byUnit.length == 1 ? least : second;
    }

    double gamma() {
        return gamma;
    }

    private double factor(int unit) {
        double deviation = moments.get(unit).deviation();
        return deviation > LEAST_DEVIATION ? 1 / deviation : 0;
    }

    Design standardised(Context context) {
        return Design.of(
                byUnit[0].length,
                byUnit.length + 1,
                (row, column) ->
                        (byUnit[column - 1][row] - moments.get(column - 1).mean()) * factor(column - 1),
                context);
    }

    /** The unit that reads the activations as these coefficients read the standardised ones. */
    Network.Unit unit(double[] coefficients) {
        double[] weights = IntStream.range(0, byUnit.length)
                .mapToDouble(unit -> coefficients[unit + 1] * factor(unit))
                .toArray();
        return Network.Unit.dense(
                coefficients[0]
                        - IntStream.range(0, weights.length)
                                .mapToDouble(unit ->
                                        weights[unit] * moments.get(unit).mean())
                                .sum(),
                weights);
    }
}
