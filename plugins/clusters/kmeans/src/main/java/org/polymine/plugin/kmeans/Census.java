package org.polymine.plugin.kmeans;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Clusters.Cluster;
import org.polymine.kernels.space.Pack;

/**
 * Counts the final clusters. A row that lies midway between two centres is placed with the very arithmetic that {@link
 * Clusters} lays down for scoring, so that sizes agree with scored rows.
 */
final class Census {
    /** Distances within this factor might be ordered otherwise by other rounding. */
    private static final double CLOSE_CALL = 1 + 1e-9;

    private final long[] sizes;
    private final double[] inertias;
    private boolean hasCloseCall;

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
            if (!census.hasCloseCall
                    || Arrays.equals(order, IntStream.range(0, centres.length).toArray())) {
                return census.toClusters(points.axes(), centres, order);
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
            whole.hasCloseCall |= part.hasCloseCall;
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
        double[] second = new double[block.size];
        int[] clusters = new int[block.size];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        Arrays.fill(second, Double.POSITIVE_INFINITY);
        for (int cluster = 0; cluster < centres.length; cluster++) {
            block.measure(centres[cluster], distances);
            for (int i = 0; i < block.size; i++) {
                clusters[i] = distances[i] < nearest[i] ? cluster : clusters[i];
            }
            Membership.keepLeastTwo(distances, nearest, second, block.size);
        }
        for (int i = 0; i < block.size; i++) {
            boolean close = second[i] <= nearest[i] * CLOSE_CALL;
            int cluster = close ? score(block.point(i), axes, centres) : clusters[i];
            hasCloseCall |= close;
            sizes[cluster]++;
            inertias[cluster] += block.weights[i] * nearest[i];
        }
    }

    private static int score(double[] point, List<Axis> axes, double[][] centres) {
        double[] distances = new double[centres.length];
        for (int cluster = 0; cluster < centres.length; cluster++) {
            for (int axis = 0; axis < point.length; axis++) {
                double difference =
                        (point[axis] - centres[cluster][axis]) / axes.get(axis).scale();
                distances[cluster] += difference * difference;
            }
        }
        return Pack.least(distances, distances.length);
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

    private Clusters toClusters(List<Axis> axes, double[][] centres, int[] order) {
        return new Clusters(
                axes,
                Arrays.stream(order)
                        .mapToObj(cluster -> new Cluster(
                                Arrays.stream(centres[cluster]).boxed().toList(), sizes[cluster], inertias[cluster]))
                        .toList());
    }
}
