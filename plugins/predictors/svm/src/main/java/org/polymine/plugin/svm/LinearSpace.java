package org.polymine.plugin.svm;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Doubles;
import org.polymine.api.Network;
import org.polymine.api.Result;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Folds;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.words.Sheet;

/**
 * Dual coordinate descent (Hsieh, Chang, Lin, Keerthi and Sundararajan 2008; Ho and Lin 2012 for regression). The bias is
 * the weight of a constant column, and so is penalised with the others. It stops on the gap between primal and dual.
 */
final class LinearSpace implements Space {
    private static final double TOLERANCE = 1e-3;

    /** A gap that is small enough to pass without a warning when the rounds are used up. */
    private static final double FAIR_GAP = 2e-2;

    /** A row at a bound sits out a round, unless its error is this near to moving it. */
    private static final double NEAR = 0.1;

    private static final int MAX_PASSES = 20;
    private static final int MAX_WEIGHTS_SHOWN = 100_000;

    private final Terms terms;
    private final Design design;
    private final double[] lengths;
    private final Context context;

    LinearSpace(Terms terms, Context context) {
        this.terms = terms;
        this.context = context;
        design = new Encoder(terms).design(context);
        lengths = design.squaredLengths();
    }

    @Override
    public Machine solve(Problem problem, RandomGenerator random) {
        double[] weights = new double[design.width()];
        double[] multipliers = new double[problem.size()];
        double[] errors = problem.targets.clone();
        double gap = 1;
        for (int left = Math.max(150, 200_000 / problem.size()); left > 0 && gap > TOLERANCE; left--) {
            int[] active = IntStream.range(0, errors.length)
                    .filter(at -> problem.rising(at, multipliers[at], errors[at]) > -NEAR
                            || problem.falling(at, multipliers[at], errors[at]) < NEAR)
                    .toArray();
            // A round costs about as much as two passes over all rows, however few are active.
            for (int pass = Math.min(MAX_PASSES, 2 * errors.length / Math.max(1, active.length)); pass > 0; pass--) {
                context.checkCancelled();
                Folds.shuffle(active, random);
                for (int at : active) {
                    improve(problem, at, multipliers, weights);
                }
            }
            Arrays.setAll(errors, at -> problem.targets[at] - design.dot(problem.rows[at], weights));
            gap = relativeGap(problem, multipliers, weights, errors);
        }
        int supportVectors = (int)
                Arrays.stream(multipliers).filter(multiplier -> multiplier != 0).count();
        return new Machine(Network.Unit.dense(0, weights), problem.size(), supportVectors, gap <= FAIR_GAP);
    }

    private void improve(Problem problem, int at, double[] multipliers, double[] weights) {
        int row = problem.rows[at];
        double free = multipliers[at] + (problem.targets[at] - design.dot(row, weights)) / lengths[row];
        double pull = problem.epsilon / lengths[row];
        double shrunk = free > pull ? free - pull : free < -pull ? free + pull : 0;
        double next = Math.max(problem.lower[at], Math.min(problem.upper[at], shrunk));
        if (next != multipliers[at]) {
            design.addTo(weights, row, next - multipliers[at]);
            multipliers[at] = next;
        }
    }

    private static double relativeGap(Problem problem, double[] multipliers, double[] weights, double[] errors) {
        double primal =
                Arrays.stream(weights).map(weight -> weight * weight / 2).sum();
        double dual = -primal;
        for (int at = 0; at < errors.length; at++) {
            primal += problem.loss(at, errors[at]);
            dual += problem.targets[at] * multipliers[at] - problem.epsilon * Math.abs(multipliers[at]);
        }
        return primal > 0 ? (primal - dual) / primal : 0;
    }

    @Override
    public Wiring wire(List<Machine> machines) {
        Encoder encoder = new Encoder(terms);
        return new Wiring(
                List.of(),
                machines.stream()
                        .map(machine -> withBias(encoder, machine.function()))
                        .toList());
    }

    private Network.Unit withBias(Encoder encoder, Network.Unit function) {
        return Encoder.rescaled(
                encoder.sum(Arrays.copyOf(function.weights().toArray(), design.width())), 1, function.bias());
    }

    /** Each machine's weights for the standardised terms, the largest first. */
    @Override
    public Result explain(Result result, List<String> names, List<Machine> machines) {
        if ((long) machines.size() * terms.size() > MAX_WEIGHTS_SHOWN || machines.isEmpty()) {
            return result;
        }
        Sheet sheet = new Sheet().text("machine", "term").number("weight");
        for (int index = 0; index < machines.size(); index++) {
            String name = names.get(index);
            Doubles weights = machines.get(index).function().weights();
            IntStream.range(0, weights.size())
                    .boxed()
                    .sorted(Comparator.comparingDouble(term -> -Math.abs(weights.get(term))))
                    .forEach(term -> sheet.add(name, terms.name(term), weights.get(term)));
        }
        return result.with("weights", sheet.report());
    }
}
