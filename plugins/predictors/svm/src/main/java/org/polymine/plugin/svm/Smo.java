package org.polymine.plugin.svm;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Doubles;
import org.polymine.api.Ints;
import org.polymine.api.Network;

/**
 * Sequential minimal optimisation (Platt 1998), choosing each pair by its second-order gain (Fan, Chen and Lin 2005). One
 * multiplier rises by as much as another falls, so they add up to 0 and the bias is free.
 */
final class Smo {
    private static final double TOLERANCE = 1e-3;
    private static final int CACHED_KERNELS = 8_000_000;

    private final Problem problem;
    private final KernelSpace space;
    private final double[] multipliers;
    private final double[] diagonal;

    /** Each row's target less its sum, without the bias. */
    private final double[] errors;

    /** The least recently used come first. */
    private final Map<Integer, double[]> cache = new LinkedHashMap<>(16, 0.75f, true);

    Smo(Problem problem, KernelSpace space) {
        this.problem = problem;
        this.space = space;
        multipliers = new double[problem.size()];
        diagonal =
                Arrays.stream(problem.rows).mapToDouble(space::kernelWithItself).toArray();
        errors = problem.targets.clone();
    }

    Machine solve(Context context) {
        for (int left = 20_000 + 20 * problem.size(); ; left--) {
            context.checkCancelled();
            int riser = 0;
            double highest = Double.NEGATIVE_INFINITY;
            double lowest = Double.POSITIVE_INFINITY;
            for (int at = 0; at < errors.length; at++) {
                double rising = problem.rising(at, multipliers[at], errors[at]);
                if (rising > highest) {
                    highest = rising;
                    riser = at;
                }
                double falling = problem.falling(at, multipliers[at], errors[at]);
                lowest = falling < lowest ? falling : lowest;
            }
            boolean converged = highest - lowest < TOLERANCE;
            if (converged || left == 0) {
                return machine((highest + lowest) / 2, converged);
            }
            step(riser, highest);
        }
    }

    private void step(int riser, double rising) {
        double[] ofRiser = kernels(riser);
        int faller = -1;
        double bestGain = -1;
        double length = 0;
        for (int at = 0; at < errors.length; at++) {
            double slope = rising - problem.falling(at, multipliers[at], errors[at]);
            if (slope > 0) {
                double free = slope / Math.max(1e-12, diagonal[riser] + diagonal[at] - 2 * ofRiser[at]);
                if (slope * free > bestGain) {
                    bestGain = slope * free;
                    faller = at;
                    length = free;
                }
            }
        }
        // The objective has a corner at 0, so a step stops there too.
        double ceiling = multipliers[riser] < 0 ? 0 : problem.upper[riser];
        double floor = multipliers[faller] > 0 ? 0 : problem.lower[faller];
        double roomAbove = ceiling - multipliers[riser];
        double roomBelow = multipliers[faller] - floor;
        length = Math.min(length, Math.min(roomAbove, roomBelow));
        multipliers[riser] = length == roomAbove ? ceiling : multipliers[riser] + length;
        multipliers[faller] = length == roomBelow ? floor : multipliers[faller] - length;
        double[] ofFaller = kernels(faller);
        for (int at = 0; at < errors.length; at++) {
            errors[at] -= length * (ofRiser[at] - ofFaller[at]);
        }
    }

    private double[] kernels(int at) {
        double[] kernels = cache.computeIfAbsent(at, missing -> space.kernels(problem.rows[at], problem.rows));
        if (cache.size() > CACHED_KERNELS / errors.length) {
            cache.remove(cache.keySet().iterator().next());
        }
        return kernels;
    }

    private Machine machine(double bias, boolean converged) {
        int[] support = IntStream.range(0, multipliers.length)
                .filter(at -> multipliers[at] != 0)
                .toArray();
        Network.Unit function = new Network.Unit(
                bias,
                Ints.of(Arrays.stream(support).map(at -> problem.rows[at]).toArray()),
                Doubles.of(Arrays.stream(support)
                        .mapToDouble(at -> multipliers[at])
                        .toArray()));
        return new Machine(function, problem.size(), support.length, converged);
    }
}
