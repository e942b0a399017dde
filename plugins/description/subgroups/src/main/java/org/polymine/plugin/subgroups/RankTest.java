package org.polymine.plugin.subgroups;

import java.util.Arrays;

/**
 * Tests a subgroup's sum of ranks by the likelihood ratio of a logistic regression of membership on rank. That is the exponent of the
 * saddlepoint approximation to the permutation test, and unlike the normal approximation it holds far in the tail, with many ties.
 */
final class RankTest {
    private static final int MOST_STEPS = 200;

    private final double[] scores;
    private final int[] counts;

    RankTest(double[] scores, int[] counts) {
        this.scores = scores;
        this.counts = counts;
    }

    /** Newton's method. Stopping early only understates the evidence. */
    double evidence(int size, double sum) {
        double intercept = Math.log((double) size / (Arrays.stream(counts).sum() - size));
        double slope = 0;
        double start = likelihood(intercept, slope, size, sum);
        double best = start;
        for (int step = 0; step < MOST_STEPS; step++) {
            double sizeGap = size;
            double sumGap = sum;
            double[] moments = new double[3];
            for (int group = 0; group < scores.length; group++) {
                double chance = 1 / (1 + Math.exp(-intercept - slope * scores[group]));
                double variance = counts[group] * chance * (1 - chance);
                sizeGap -= counts[group] * chance;
                sumGap -= counts[group] * chance * scores[group];
                moments[0] += variance;
                moments[1] += variance * scores[group];
                moments[2] += variance * scores[group] * scores[group];
            }
            double determinant = moments[0] * moments[2] - moments[1] * moments[1];
            double interceptStep = (moments[2] * sizeGap - moments[1] * sumGap) / determinant;
            double slopeStep = (moments[0] * sumGap - moments[1] * sizeGap) / determinant;
            double length = 1;
            while (length > 1e-9
                    && !(likelihood(intercept + length * interceptStep, slope + length * slopeStep, size, sum)
                            > best + 1e-9)) {
                length /= 2;
            }
            if (length <= 1e-9) {
                break;
            }
            intercept += length * interceptStep;
            slope += length * slopeStep;
            best = likelihood(intercept, slope, size, sum);
        }
        return best - start;
    }

    private double likelihood(double intercept, double slope, int size, double sum) {
        double likelihood = intercept * size + slope * sum;
        for (int group = 0; group < scores.length; group++) {
            double odds = intercept + slope * scores[group];
            likelihood -= counts[group] * (Math.max(odds, 0) + Math.log1p(Math.exp(-Math.abs(odds))));
        }
        return likelihood;
    }
}
