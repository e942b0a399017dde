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

    Rating rating(Question winner) {
        return new Rating(winner, best > tie ? best : 0);
    }
}
