package org.polymine.plugin.svm;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.polymine.api.Context;
import org.polymine.api.Doubles;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.linear.LogLoss;
import org.polymine.kernels.linear.LogisticFit;
import org.polymine.kernels.statistics.Moments;

/**
 * Turns the classes' scores into the logarithms of odds.
 *
 * @param slope multiplies every score
 * @param shift is added for the second of two classes
 */
record Calibration(double slope, double shift) {
    static final Calibration NONE = new Calibration(1, 0);

    private static final double LEAST_SLOPE = 0.01;
    private static final double GREATEST_SLOPE = 100;

    /** A row with a score for each class. */
    record Scored(Doubles scores, int actual, double weight) {}

    /** Platt's sigmoid ("Probabilistic outputs for support vector machines", 1999), with his softened targets. */
    static Calibration ofTwo(List<Scored> rows, Context context) {
        double[] totals = new double[2];
        rows.forEach(row -> totals[row.actual()] += row.weight());
        // Each row stands twice, as either class, with its weight shared between them.
        int[] classes = IntStream.range(0, 2 * rows.size()).map(at -> at % 2).toArray();
        double[] weights = new double[classes.length];
        double[] margins = new double[classes.length];
        for (int at = 0; at < classes.length; at++) {
            Scored row = rows.get(at / 2);
            double doubt = 1 / (totals[row.actual()] + 2);
            weights[at] = row.weight() * (classes[at] == row.actual() ? 1 - doubt : doubt);
            margins[at] = row.scores().get(1) - row.scores().get(0);
        }
        Moments moments = Moments.of(margins, weights).orElseThrow();
        Calibration shares = new Calibration(0, Math.log((totals[1] + 1e-9) / (totals[0] + 1e-9)));
        if (moments.deviation() < 1e-12) {
            return shares;
        }
        Design design = Design.of(
                classes.length, 2, (at, column) -> (margins[at] - moments.mean()) / moments.deviation(), context);
        double[] line = new LogisticFit(new LogLoss(design, classes, weights, LogLoss.ridge(design, 1e-6)), context)
                .coefficients(1);
        double slope = line[1] / moments.deviation();
        return slope > 0 ? new Calibration(slope, line[0] - slope * moments.mean()) : shares;
    }

    /** One slope for all, which keeps the order of the classes. A normal prior round 1 keeps it finite where no row is wrong. */
    static Calibration ofMany(List<Scored> rows) {
        UnivariateFunction derivative = slope -> slope
                - 1
                + rows.stream()
                        .mapToDouble(row -> row.weight() * expectedExcess(row, slope))
                        .sum();
        if (derivative.value(LEAST_SLOPE) >= 0) {
            return new Calibration(LEAST_SLOPE, 0);
        }
        return new Calibration(
                derivative.value(GREATEST_SLOPE) <= 0
                        ? GREATEST_SLOPE
                        : new BrentSolver(1e-6).solve(1000, derivative, LEAST_SLOPE, GREATEST_SLOPE),
                0);
    }

    /** The derivative of a row's log loss: the score that is expected, less that of its class. */
    private static double expectedExcess(Scored row, double slope) {
        double[] scores = row.scores().toArray();
        double greatest = Arrays.stream(scores).max().orElseThrow();
        double total = 0;
        double sum = 0;
        for (double score : scores) {
            double odds = Math.exp(slope * (score - greatest));
            total += odds;
            sum += odds * (score - scores[row.actual()]);
        }
        return sum / total;
    }
}
