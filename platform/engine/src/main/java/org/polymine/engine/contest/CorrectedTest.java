package org.polymine.engine.contest;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.polymine.engine.evaluate.EvaluationReport;

/**
 * The corrected resampled t-test (Nadeau and Bengio, "Inference for the generalization error", 2003). Folds share most
 * of their training rows, so the plain paired test finds differences that are not there.
 *
 * @param testToTraining the number of a fold's test rows, over that of its training rows
 */
record CorrectedTest(double testToTraining) {
    /** Two-sided, on the folds where both scores are defined; NaN with fewer than two. */
    double pValue(double[] one, double[] other) {
        double[] differences = differences(one, other);
        if (differences.length < 2) {
            return Double.NaN;
        }
        double mean = Arrays.stream(differences).average().orElseThrow();
        double error = EvaluationReport.deviation(differences) * Math.sqrt(1.0 / differences.length + testToTraining);
        return mean == 0
                ? 1
                : 2 * TDistribution.of(differences.length - 1.0).survivalProbability(Math.abs(mean) / error);
    }

    static double[] differences(double[] one, double[] other) {
        return IntStream.range(0, Math.min(one.length, other.length))
                .mapToDouble(fold -> one[fold] - other[fold])
                .filter(difference -> !Double.isNaN(difference))
                .toArray();
    }
}
