package org.polymine.plugin.gradientboosting;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.kernels.trees.Sample;

/** Some of the rows, with their running scores. Arrays are by position among these rows. Weights are in rows. */
final class Scored {
    final int[] rows;
    final double[] weights;
    final double weight;

    /** A number, or a position among the classes that have rows. */
    final double[] targets;

    /** For each tree of a round, a score for each row. */
    final double[][] scores;

    /** Beside each score, the weighted fall of the loss as it rises, and the loss's curvature. */
    final double[][] falls;

    final double[][] curvatures;

    /** Takes the rows that have some weight. */
    Scored(Problem problem, double[] weightByRow) {
        rows = IntStream.range(0, weightByRow.length)
                .filter(row -> weightByRow[row] > 0)
                .toArray();
        double unit = problem.data().unitWeight();
        weights =
                Arrays.stream(rows).mapToDouble(row -> weightByRow[row] / unit).toArray();
        weight = Sample.sum(weights);
        targets = Arrays.stream(rows).mapToDouble(problem.loss()::target).toArray();
        scores = new double[problem.loss().scores()][rows.length];
        falls = new double[scores.length][rows.length];
        curvatures = new double[scores.length][rows.length];
        for (int score = 0; score < scores.length; score++) {
            Arrays.fill(scores[score], problem.loss().start(score));
        }
    }

    int size() {
        return rows.length;
    }
}
