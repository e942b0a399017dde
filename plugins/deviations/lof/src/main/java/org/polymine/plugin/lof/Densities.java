package org.polymine.plugin.lof;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.polymine.kernels.neighbours.Neighbours;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/**
 * What is known of each training point, from which the factor of any place follows. A row at a training point is taken to be
 * one of the rows there, and is not its own neighbour.
 */
final class Densities {
    final int k;
    private final double[] weights;

    /** The k-distances. */
    private final double[] radii;

    /** The mean reachability distances, which are one over the local densities. */
    private final double[] sparseness;

    private Densities(int k, double[] weights, double[] radii, double[] sparseness) {
        this.k = k;
        this.weights = weights;
        this.radii = radii;
        this.sparseness = sparseness;
    }

    /** Takes the k distinct points around each. */
    static Densities of(int k, double[] weights, Neighbours[] neighbours) {
        Densities densities = new Densities(k, weights, new double[weights.length], new double[weights.length]);
        Arrays.setAll(densities.radii, point -> densities.radius(neighbours[point]));
        Arrays.setAll(densities.sparseness, point -> densities.sparseness(neighbours[point]));
        return densities;
    }

    static Densities unpack(Unpacker stored) {
        return new Densities(stored.whole(), stored.numbers(), stored.numbers(), stored.numbers());
    }

    Packer pack(Packer packer) {
        return packer.whole(k).numbers(weights).numbers(radii).numbers(sparseness);
    }

    /** The neighbours' density over that of their place. */
    double factor(Neighbours neighbours) {
        double theirs = mean(neighbours, rank -> 1 / sparseness[neighbours.point(rank)]);
        return Math.min(Double.MAX_VALUE, sparseness(neighbours) * theirs);
    }

    private double radius(Neighbours neighbours) {
        double distance = neighbours.distance(counts(neighbours).length - 1);
        return distance > 0 ? distance : neighbours.radius();
    }

    private double sparseness(Neighbours neighbours) {
        return mean(neighbours, rank -> Math.max(radii[neighbours.point(rank)], neighbours.distance(rank)));
    }

    /** Over the rows of a neighbourhood. */
    double mean(Neighbours neighbours, IntToDoubleFunction valueByRank) {
        double[] counts = counts(neighbours);
        double sum = 0;
        double total = 0;
        for (int rank = 0; rank < counts.length; rank++) {
            sum += counts[rank] * valueByRank.applyAsDouble(rank);
            total += counts[rank];
        }
        return sum / total;
    }

    /** How many rows each point gives to the nearest k. Tied points all count, but none for more rows than were lacking. */
    private double[] counts(Neighbours neighbours) {
        double[] counts = new double[neighbours.size()];
        double held = 0;
        double lacking = k;
        for (int rank = 0; rank < counts.length; rank++) {
            if (rank > 0 && !neighbours.isTiedWithPrevious(rank)) {
                if (held * Neighbours.TIED >= k) {
                    return Arrays.copyOf(counts, rank);
                }
                lacking = k - held;
            }
            double others = weights[neighbours.point(rank)] - (neighbours.distance(rank) == 0 ? 1 : 0);
            counts[rank] = Math.max(0, Math.min(lacking, others));
            held += counts[rank];
        }
        return counts;
    }
}
