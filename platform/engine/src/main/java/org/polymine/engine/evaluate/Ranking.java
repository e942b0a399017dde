package org.polymine.engine.evaluate;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Rows by a score, with those of equal score taken together, so that their order cannot matter. Step 0 takes no rows,
 * and each further step takes those with the next lower score too.
 */
final class Ranking {
    private final double[] scores;
    private final double[] hits;
    private final double[] misses;

    Ranking(double[] scoreOfRow, IntPredicate isPositive, double[] weights) {
        double[] ascending = new double[scoreOfRow.length];
        // Adding zero makes -0.0 and 0.0 one score.
        Arrays.setAll(ascending, row -> scoreOfRow[row] + 0.0);
        Arrays.sort(ascending);
        int distinct = 0;
        for (double score : ascending) {
            if (distinct == 0 || score != ascending[distinct - 1]) {
                ascending[distinct++] = score;
            }
        }
        this.scores = new double[distinct + 1];
        this.hits = new double[distinct + 1];
        this.misses = new double[distinct + 1];
        for (int row = 0; row < scoreOfRow.length; row++) {
            int step = distinct - Arrays.binarySearch(ascending, 0, distinct, scoreOfRow[row] + 0.0);
            (isPositive.test(row) ? hits : misses)[step] += weights[row];
        }
        scores[0] = Double.NaN;
        for (int step = 1; step <= distinct; step++) {
            scores[step] = ascending[distinct - step];
            hits[step] += hits[step - 1];
            misses[step] += misses[step - 1];
        }
    }

    int lastStep() {
        return scores.length - 1;
    }

    /** The least score that a step takes. */
    double score(int step) {
        return scores[step];
    }

    /** The weight of the positive rows that a step has taken. */
    double hits(int step) {
        return hits[step];
    }

    double misses(int step) {
        return misses[step];
    }

    double taken(int step) {
        return hits[step] + misses[step];
    }

    /** The chance that a positive row scores higher than another, with ties counting half. */
    double auc() {
        double pairsWon = 0;
        for (int step = 1; step <= lastStep(); step++) {
            pairsWon += (misses[step] - misses[step - 1]) * (hits[step] + hits[step - 1]) / 2;
        }
        return pairsWon / (hits[lastStep()] * misses[lastStep()]);
    }
}
