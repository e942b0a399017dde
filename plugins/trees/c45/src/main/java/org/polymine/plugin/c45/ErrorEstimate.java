package org.polymine.plugin.c45;

import org.apache.commons.statistics.distribution.NormalDistribution;
import org.polymine.kernels.trees.Sample;

/** The pessimistic number of errors of a leaf: the upper confidence limit of a binomial rate, times its weight. */
final class ErrorEstimate {
    private final double confidence;
    private final double deviate;

    ErrorEstimate(double confidence) {
        this.confidence = confidence;
        deviate = NormalDistribution.of(0, 1).inverseSurvivalProbability(confidence);
    }

    double ofLeaf(double[] classWeights) {
        double weight = Sample.sum(classWeights);
        if (weight < Rater.WEIGHT_TIE) {
            return 0;
        }
        double errors = Node.errors(classWeights);
        if (errors >= 1) {
            return errors + added(weight, errors);
        }
        // The limit is exact for no errors; a part of one error lies on the line to the limit for one.
        double forNone = weight * (1 - Math.pow(confidence, 1 / weight));
        return errors + forNone + errors * (added(weight, 1) - forNone);
    }

    /** By Wilson's score interval, with a continuity correction. */
    private double added(double weight, double errors) {
        double corrected = errors + 0.5;
        if (corrected >= weight) {
            return Math.max(weight - errors, 0);
        }
        double squared = deviate * deviate;
        double spread = deviate * Math.sqrt(corrected * (1 - corrected / weight) + squared / 4);
        return weight * (corrected + squared / 2 + spread) / (weight + squared) - errors;
    }
}
