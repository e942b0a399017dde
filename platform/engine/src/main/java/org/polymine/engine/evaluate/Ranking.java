package org.polymine.engine.evaluate;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Rows by a score, with those of equal score taken together, so that their order cannot matter. Step 0 takes no rows,
 * and each further step takes those with the next lower score too.
 */
public final class Ranking {
    private final double[] scores;
    private final double[] hits;
    private final double[] misses;

    public Ranking(double[] scoreOfRow, IntPredicate isPositive, double[] weights) {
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

    /** For each of its own scores, the share of the rows that score less, with ties counting half. */
    double[] places(double[] scoreOfRow) {
        double[] ascending = IntStream.range(0, lastStep())
                .mapToDouble(back -> scores[lastStep() - back])
                .toArray();
        return Arrays.stream(scoreOfRow)
                .map(score -> {
                    int step = lastStep() - Arrays.binarySearch(ascending, score + 0.0);
                    return 1 - (taken(step) + taken(step - 1)) / 2 / taken(lastStep());
                })
                .toArray();
    }

    /** The weight of the pairs of a positive row and another. */
    public double pairs() {
        return hits[lastStep()] * misses[lastStep()];
    }

    /** That of those in which the positive one scores higher, with ties counting half. */
    public double pairsWon() {
        double won = 0;
        for (int step = 1; step <= lastStep(); step++) {
            won += (misses[step] - misses[step - 1]) * (hits[step] + hits[step - 1]) / 2;
        }
        return won;
    }
}
