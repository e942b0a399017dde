package org.polymine.plugin.bayesianmixture;

import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.space.Stretches;

/** Expectation and maximisation (Dempster, Laird and Rubin 1977) on some cases. A class that gets too few of them is dropped. */
final class Em {
    private static final double FEWEST_ROWS_OF_INDEPENDENT_NUMBERS = 2.5;

    private final Cases cases;
    private final double[] floors;
    private final Context context;

    /** Takes the least variance of each column of numbers. */
    Em(Cases cases, double[] floors, Context context) {
        this.cases = cases;
        this.floors = floors;
        this.context = context;
    }

    /** Iterates until the log-likelihood changes by less than {@code tolerance} for each row. */
    Fit improve(Mixture start, double tolerance, int maxIterations) {
        double weight = cases.totalWeight();
        Mixture mixture = start;
        double before = Double.NEGATIVE_INFINITY;
        for (int iterations = 0; ; iterations++) {
            Mixture current = mixture;
            Expectation expected =
                    Stretches.map(context, cases.size(), (from, to) -> expect(current, from, to)).stream()
                            .reduce(Expectation::add)
                            .orElseThrow();
            boolean converged = Math.abs(expected.logLikelihood() - before) <= tolerance * weight;
            if (converged || iterations == maxIterations) {
                return new Fit(mixture, expected.logLikelihood() + cases.logUnits, weight, iterations, converged);
            }
            before = expected.logLikelihood();
            mixture = maximise(expected.tallies());
        }
    }

    private record Expectation(List<Tally> tallies, double logLikelihood) {
        Expectation add(Expectation later) {
            for (int kind = 0; kind < tallies.size(); kind++) {
                tallies.get(kind).add(later.tallies.get(kind));
            }
            return new Expectation(tallies, logLikelihood + later.logLikelihood);
        }
    }

    private Expectation expect(Mixture mixture, int from, int to) {
        Tally[] tallies = mixture.components().stream().map(Tally::new).toArray(Tally[]::new);
        double logLikelihood = 0;
        for (int index = from; index < to; ) {
            Posterior posterior = new Posterior(mixture, cases.gaps[index]);
            double[] held = new double[tallies.length];
            for (; index < to && posterior.suits(cases, index); index++) {
                context.checkCancelled();
                logLikelihood += cases.weights[index] * posterior.weigh(cases, index);
                for (int kind = 0; kind < tallies.length; kind++) {
                    double share = cases.weights[index] * posterior.probabilities[kind];
                    if (share > 0) {
                        tallies[kind].add(share, posterior.marginals[kind].differences, cases.slots[index]);
                        held[kind] += share;
                    }
                }
            }
            for (int kind = 0; kind < tallies.length; kind++) {
                posterior.marginals[kind].addDoubt(tallies[kind].products, held[kind]);
            }
        }
        return new Expectation(List.of(tallies), logLikelihood);
    }

    /** A class of hardly more rows than it has numbers could fit them exactly, and would win by that alone. */
    Mixture maximise(List<Tally> tallies) {
        double fewest =
                tallies.get(0).products.isFull() ? 2.0 * floors.length + 1.5 : FEWEST_ROWS_OF_INDEPENDENT_NUMBERS;
        double least = Math.min(
                fewest,
                tallies.stream().mapToDouble(tally -> tally.weight).max().orElseThrow());
        List<Tally> kept =
                tallies.stream().filter(tally -> tally.weight >= least).toList();
        double total = kept.stream().mapToDouble(tally -> tally.weight).sum();
        return new Mixture(kept.stream()
                .map(tally -> tally.estimate(tally.weight / total, floors))
                .toList());
    }
}
