package org.polymine.plugin.kmeans;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Clusters.Cluster;

/**
 * Counts the final clusters with the very arithmetic that {@link Clusters} lays down for scoring, so that sizes and
 * inertia agree with scored rows even where a row lies midway between two centres.
 */
final class Census {
    private final long[] sizes;
    private final double[] inertias;

    private Census(int clusters) {
        sizes = new long[clusters];
        inertias = new double[clusters];
    }

    /** The clusters that hold rows, largest first, and those of equal size in the order of their centres. */
    static Clusters describe(Points points, double[][] found) {
        double[][] centres = found;
        while (true) {
            Census census = take(points, centres);
            int[] order = census.largestFirst(centres);
            if (Arrays.equals(order, IntStream.range(0, centres.length).toArray())) {
                return census.toClusters(points.axes(), centres);
            }
            // A tied row goes to the earlier centre, so a new order needs a new count. Ties only move forward, so this
            // ends.
            double[][] old = centres;
            centres = Arrays.stream(order).mapToObj(cluster -> old[cluster]).toArray(double[][]::new);
        }
    }

    private static Census take(Points points, double[][] centres) {
        Census whole = new Census(centres.length);
        for (Census part : points.scan(
                () -> new Census(centres.length), (census, block) -> census.count(block, points.axes(), centres))) {
            for (int cluster = 0; cluster < centres.length; cluster++) {
                whole.sizes[cluster] += part.sizes[cluster];
                whole.inertias[cluster] += part.inertias[cluster];
            }
        }
        return whole;
    }

    private void count(Block block, List<Axis> axes, double[][] centres) {
        double[] distances = new double[block.size];
        double[] nearest = new double[block.size];
        int[] clusters = new int[block.size];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        for (int cluster = 0; cluster < centres.length; cluster++) {
            Arrays.fill(distances, 0);
            for (int axis = 0; axis < axes.size(); axis++) {
                addSquares(
                        block.columns[axis],
                        centres[cluster][axis],
                        axes.get(axis).scale(),
                        distances);
            }
            for (int i = 0; i < block.size; i++) {
                if (distances[i] < nearest[i]) {
                    nearest[i] = distances[i];
                    clusters[i] = cluster;
                }
            }
        }
        for (int i = 0; i < block.size; i++) {
            sizes[clusters[i]]++;
            inertias[clusters[i]] += block.weights[i] * nearest[i];
        }
    }

    private static void addSquares(double[] values, double centre, double scale, double[] distances) {
        for (int i = 0; i < values.length; i++) {
            double difference = (values[i] - centre) / scale;
            distances[i] += difference * difference;
        }
    }

    private int[] largestFirst(double[][] centres) {
        return IntStream.range(0, sizes.length)
                .filter(cluster -> sizes[cluster] > 0)
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(cluster -> -sizes[cluster])
                        .thenComparing(cluster -> centres[cluster], Arrays::compare))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private Clusters toClusters(List<Axis> axes, double[][] centres) {
        return new Clusters(
                axes,
                IntStream.range(0, centres.length)
                        .mapToObj(cluster -> new Cluster(
                                Arrays.stream(centres[cluster]).boxed().toList(), sizes[cluster], inertias[cluster]))
                        .toList());
    }
}
