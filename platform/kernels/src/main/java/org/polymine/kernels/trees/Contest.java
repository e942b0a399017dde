package org.polymine.kernels.trees;

import org.polymine.api.Tree;

/** Keeps the merit of the best division in two that was offered for one attribute. Of equals the first wins. */
final class Contest {
    private static final double TIE = 1e-12;

    final Sample sample;

    /** The least weight of a side. */
    final double leastSide;

    private final Criterion criterion;
    private final double tie;
    private double best = Double.NEGATIVE_INFINITY;

    Contest(Sample sample, Criterion criterion, double leastSide) {
        this.sample = sample;
        this.criterion = criterion;
        this.leastSide = leastSide;
        tie = tie(sample);
    }

    static double tie(Sample sample) {
        Tree.Estimate estimate = sample.estimate;
        return estimate == null ? TIE : TIE * estimate.deviation() * estimate.deviation();
    }

    /** Whether the division with this side is allowed, and is the best so far. */
    boolean offer(double[] side, double sideWeight) {
        if (sideWeight < leastSide || sample.weight - sideWeight < leastSide) {
            return false;
        }
        double merit = criterion.merit(side, sideWeight, sample);
        if (merit > best + tie) {
            best = merit;
            return true;
        }
        return false;
    }

    boolean hasWinner() {
        return best > Double.NEGATIVE_INFINITY;
    }

    /**
     * Takes off the merit what luck alone would give, as adjusted R² does, and says whether any is left.
     *
     * @param luck the share of a perfect division's merit that is expected of noise
     */
    boolean survives(double luck) {
        best = luck < 1 ? (best - luck * perfectMerit()) / (1 - luck) : 0;
        return best > tie;
    }

    /** The variance, or the merit of dividing whole classes into sides of about equal weight. */
    private double perfectMerit() {
        Tree.Estimate estimate = sample.estimate;
        if (estimate != null) {
            return estimate.deviation() * estimate.deviation();
        }
        int[] lightestFirst = Radix.order(sample.totals);
        double[] side = new double[lightestFirst.length];
        double lead = 0;
        for (int at = lightestFirst.length - 1; at >= 0; at--) {
            int slot = lightestFirst[at];
            side[slot] = lead <= 0 ? sample.totals[slot] : 0;
            lead += lead <= 0 ? sample.totals[slot] : -sample.totals[slot];
        }
        return criterion.merit(side, Sample.sum(side), sample);
    }

    Rating rating(Question winner) {
        return new Rating(winner, best > tie ? best : 0);
    }
}
