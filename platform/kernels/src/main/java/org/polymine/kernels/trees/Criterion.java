package org.polymine.kernels.trees;

import org.polymine.kernels.statistics.Information;

/** Rates a division of a node's rows in two, for each unit of the node's weight. */
public enum Criterion {
    /** The fall in Gini impurity. The same sum gives the fall in the variance of a numeric target. */
    GINI,
    /** The information gained, in bits. */
    ENTROPY,
    /** How unlike the sides' class shares are (Breiman et al. 1984). */
    TWOING,
    /** The fall in the share of errors. */
    MISCLASSIFICATION;

    /** Takes one side's sum for each slot, and its weight. Both sides have some weight. */
    double merit(double[] side, double sideWeight, Sample sample) {
        if (this == ENTROPY) {
            return bitsGained(side, sideWeight, sample) / sample.weight;
        } else if (this == MISCLASSIFICATION) {
            return errorsSaved(side, sample.totals) / sample.weight;
        }
        double perWeight = 1 / sample.weight;
        double share = sideWeight * perWeight;
        double balance = share * ((sample.weight - sideWeight) * perWeight);
        double sum = 0;
        for (int slot = 0; slot < sample.totals.length; slot++) {
            double excess = (side[slot] - share * sample.totals[slot]) * perWeight;
            sum += this == GINI ? excess * excess : Math.abs(excess);
        }
        return this == GINI ? sum / balance : sum * sum / (4 * balance);
    }

    private static double bitsGained(double[] side, double sideWeight, Sample sample) {
        double bits = Information.term(sample.weight)
                - Information.term(sideWeight)
                - Information.term(sample.weight - sideWeight);
        for (int slot = 0; slot < sample.totals.length; slot++) {
            double total = sample.totals[slot];
            bits -= Information.term(total) - Information.term(side[slot]) - Information.term(total - side[slot]);
        }
        return bits;
    }

    private static double errorsSaved(double[] side, double[] totals) {
        double rightHere = 0;
        double rightThere = 0;
        double rightBefore = 0;
        for (int slot = 0; slot < totals.length; slot++) {
            rightHere = Math.max(rightHere, side[slot]);
            rightThere = Math.max(rightThere, totals[slot] - side[slot]);
            rightBefore = Math.max(rightBefore, totals[slot]);
        }
        return rightHere + rightThere - rightBefore;
    }
}
