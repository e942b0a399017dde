package org.polymine.plugin.fuzzycmeans;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.space.Stretches;

/** One start: works out memberships from the centres and centres from the memberships, in turn. */
final class Iteration {
    /** The longest step of a centre, in deviations of the cloud, at which starts can be compared. */
    static final double ROUGH = 1e-3;

    /** The same, at which the best has converged. */
    static final double FINE = 1e-6;

    /** Centres coincide if they are within this share of the distance of their rows. */
    private static final double COINCIDING = 0.1;

    private final Cloud cloud;
    private final Context context;
    private final double variance;
    private Prototypes prototypes;
    private Sums sums;
    private int count;

    Iteration(Cloud cloud, Prototypes seeds, Context context) {
        this.cloud = cloud;
        this.context = context;
        double[] mean = cloud.mean();
        variance = IntStream.range(0, cloud.size())
                        .mapToDouble(point -> cloud.weights()[point] * Space.square(cloud.points()[point], mean))
                        .sum()
                / Arrays.stream(cloud.weights()).sum();
        prototypes = seeds;
        sums = sum(seeds);
    }

    void run(double tolerance, int maxIterations) {
        for (; count < maxIterations && !isSettled(tolerance); count++) {
            prototypes = new Prototypes(nextCentres(), prototypes.fuzziness);
            sums = sum(prototypes);
        }
    }

    private Sums sum(Prototypes around) {
        return Stretches.map(context, cloud.size(), (from, to) -> new Sums(around, from, to)).stream()
                .reduce(Sums::add)
                .orElseThrow();
    }

    private double[][] nextCentres() {
        double[][] next = new double[sums.pulls.length][];
        Arrays.setAll(
                next,
                centre -> sums.pulls[centre] > 0
                        ? Arrays.stream(sums.places[centre])
                                .map(sum -> sum / sums.pulls[centre])
                                .toArray()
                        : prototypes.centres[centre]);
        return next;
    }

    boolean isSettled(double tolerance) {
        double[][] next = nextCentres();
        return IntStream.range(0, next.length)
                .allMatch(centre ->
                        Space.square(next[centre], prototypes.centres[centre]) <= tolerance * tolerance * variance);
    }

    boolean centresCoincide() {
        double[][] centres = prototypes.centres;
        return IntStream.range(0, centres.length)
                .anyMatch(one -> IntStream.range(0, one)
                        .anyMatch(other -> Space.square(centres[one], centres[other]) * sums.pulls[one]
                                < COINCIDING * COINCIDING * sums.costs[one]));
    }

    Prototypes prototypes() {
        return prototypes;
    }

    /** The sum of the squared distances to all centres, each times its pull. */
    double objective() {
        return Arrays.stream(sums.costs).sum();
    }

    int count() {
        return count;
    }

    /** By centre, the sums of some points' pulls, and of their places and squared distances times those. */
    private final class Sums {
        final double[] pulls;
        final double[][] places;
        final double[] costs;

        Sums(Prototypes around, int from, int to) {
            int k = around.centres.length;
            pulls = new double[k];
            places = new double[k][cloud.axes()];
            costs = new double[k];
            double[] squares = new double[k];
            double[] memberships = new double[k];
            for (int point = from; point < to; point++) {
                context.checkCancelled();
                around.share(cloud.points()[point], squares, memberships);
                for (int centre = 0; centre < k; centre++) {
                    double pull = cloud.weights()[point] * around.pull(memberships[centre]);
                    pulls[centre] += pull;
                    costs[centre] += pull * squares[centre];
                    Cloud.addTimes(places[centre], pull, cloud.points()[point]);
                }
            }
        }

        Sums add(Sums later) {
            Cloud.addTimes(pulls, 1, later.pulls);
            Cloud.addTimes(costs, 1, later.costs);
            for (int centre = 0; centre < places.length; centre++) {
                Cloud.addTimes(places[centre], 1, later.places[centre]);
            }
            return this;
        }
    }
}
