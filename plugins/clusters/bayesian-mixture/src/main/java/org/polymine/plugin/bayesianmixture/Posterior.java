package org.polymine.plugin.bayesianmixture;

import java.util.BitSet;
import org.polymine.kernels.bins.Weights;

/** Works out the probabilities of a mixture's classes, for one case after another that has the same gaps. */
final class Posterior {
    /** A chance this much smaller than another, in logarithms, is lost when they are added. */
    private static final double NEGLIGIBLE = -40;

    private final BitSet gaps;
    final Marginal[] marginals;

    /** Those of the last case. */
    final double[] probabilities;

    Posterior(Mixture mixture, BitSet gaps) {
        this.gaps = gaps;
        marginals = mixture.components().stream()
                .map(kind -> new Marginal(kind, gaps))
                .toArray(Marginal[]::new);
        probabilities = new double[marginals.length];
    }

    boolean suits(Cases cases, int index) {
        return gaps.equals(cases.gaps[index]);
    }

    /** Returns the case's log-likelihood. */
    double weigh(Cases cases, int index) {
        for (int kind = 0; kind < marginals.length; kind++) {
            probabilities[kind] = marginals[kind].logJoint(cases.numbers[index], cases.slots[index]);
        }
        double greatest = probabilities[Weights.heaviest(probabilities)];
        double sum = 0;
        for (int kind = 0; kind < marginals.length; kind++) {
            double below = probabilities[kind] - greatest;
            probabilities[kind] = below == 0 ? 1 : below < NEGLIGIBLE ? 0 : Math.exp(below);
            sum += probabilities[kind];
        }
        for (int kind = 0; kind < marginals.length; kind++) {
            probabilities[kind] /= sum;
        }
        return greatest + Math.log(sum);
    }
}
