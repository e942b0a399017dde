package org.polymine.engine.cluster;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.engine.work.RunContext;

/**
 * Two indices of how far apart clusters lie for their spread, over all rows but noise. Each is NaN where it is undefined.
 *
 * @param daviesBouldin lower is better (Davies and Bouldin 1979)
 * @param calinskiHarabasz higher is better (Calinski and Harabasz 1974)
 */
record Separation(double daviesBouldin, double calinskiHarabasz) {
    /** Every pair of clusters is compared. */
    private static final int MOST_CLUSTERS = 2000;

    static Separation of(Partition rows, RunContext context) {
        double[] sizes = rows.sizes();
        sizes[Clusters.NOISE] = 0;
        int[] held = IntStream.range(0, sizes.length)
                .filter(cluster -> sizes[cluster] > 0)
                .toArray();
        if (held.length < 2 || held.length > MOST_CLUSTERS) {
            return new Separation(Double.NaN, Double.NaN);
        }
        int[] clusters = rows.clusters();
        double[] weights = rows.weights();
        double total = Arrays.stream(sizes).sum();
        double[][] centres = new double[sizes.length][rows.model().axes().size()];
        double[] squares = new double[clusters.length];
        double between = 0;
        for (int axis = 0; axis < centres[0].length; axis++) {
            context.checkCancelled();
            double[] values = rows.coordinates(rows.model().axes().get(axis));
            double[] means = new double[sizes.length];
            for (int row = 0; row < values.length; row++) {
                means[clusters[row]] += weights[row] * values[row];
            }
            double mean = Arrays.stream(means).skip(1).sum() / total;
            for (int cluster : held) {
                means[cluster] /= sizes[cluster];
                centres[cluster][axis] = means[cluster];
                between += sizes[cluster] * (means[cluster] - mean) * (means[cluster] - mean);
            }
            for (int row = 0; row < values.length; row++) {
                squares[row] += (values[row] - means[clusters[row]]) * (values[row] - means[clusters[row]]);
            }
        }
        double within = 0;
        double[] radii = new double[sizes.length];
        for (int row = 0; row < squares.length; row++) {
            if (clusters[row] != Clusters.NOISE) {
                within += weights[row] * squares[row];
                radii[clusters[row]] += weights[row] * Math.sqrt(squares[row]) / sizes[clusters[row]];
            }
        }
        double count = Math.max(total, (double) Arrays.stream(clusters)
                .filter(cluster -> cluster != Clusters.NOISE)
                .count());
        return new Separation(
                Arrays.stream(held)
                        .mapToDouble(one -> Arrays.stream(held)
                                .filter(other -> other != one)
                                .mapToDouble(
                                        other -> (radii[one] + radii[other]) / distance(centres[one], centres[other]))
                                .max()
                                .orElseThrow())
                        .average()
                        .orElseThrow(),
                between / (held.length - 1) / (within / (count - held.length)));
    }

    static double distance(double[] one, double[] other) {
        double sum = 0;
        for (int axis = 0; axis < one.length; axis++) {
            sum += (one[axis] - other[axis]) * (one[axis] - other[axis]);
        }
        return Math.sqrt(sum);
    }
}
