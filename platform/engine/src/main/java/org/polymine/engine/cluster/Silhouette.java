package org.polymine.engine.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.engine.work.RunContext;

/**
 * How much nearer rows are to their own cluster than to the next (Rousseeuw 1987), from -1 to 1. Noise is left out. It takes
 * time in the square of the rows, so a large table is sampled. A weight is a number of rows.
 *
 * @param byCluster from cluster 1 on; NaN, as {@code overall} is, where there are not two clusters to compare
 * @param rows how many were measured
 */
record Silhouette(double overall, List<Double> byCluster, int rows) {
    /** Bounds the square of the rows times the axes. */
    private static final double MOST_WORK = 2e8;

    private static final int MOST_ROWS = 5000;
    private static final int FEWEST_ROWS = 500;
    private static final int ROWS_PER_JOB = 64;

    static Silhouette of(Partition all, RunContext context) {
        int most = (int) Math.max(
                FEWEST_ROWS,
                Math.min(MOST_ROWS, Math.sqrt(MOST_WORK / all.model().axes().size())));
        Partition sample = all.select(Arrays.stream(all.sample(most, context.random(0)))
                .filter(row -> all.clusters()[row] != Clusters.NOISE)
                .toArray());
        double[][] points = sample.points();
        double[] sizes = sample.sizes();
        double[] widths = new double[points.length];
        context.parallel(Math.floorDiv(points.length - 1, ROWS_PER_JOB) + 1, job -> {
            for (int row = job * ROWS_PER_JOB; row < Math.min(points.length, (job + 1) * ROWS_PER_JOB); row++) {
                widths[row] = width(sample, points, sizes, row);
            }
            return job;
        });
        double[] sums = new double[sizes.length];
        for (int row = 0; row < widths.length; row++) {
            sums[sample.clusters()[row]] += sample.weights()[row] * widths[row];
        }
        return new Silhouette(
                Arrays.stream(sums).sum() / Arrays.stream(sizes).sum(),
                IntStream.range(1, sizes.length)
                        .mapToObj(cluster -> sums[cluster] / sizes[cluster])
                        .toList(),
                Math.min(most, all.clusters().length));
    }

    private static double width(Partition sample, double[][] points, double[] sizes, int row) {
        double[] distances = new double[sizes.length];
        for (int other = 0; other < points.length; other++) {
            distances[sample.clusters()[other]] +=
                    sample.weights()[other] * Separation.distance(points[row], points[other]);
        }
        int own = sample.clusters()[row];
        double nearest = Double.POSITIVE_INFINITY;
        for (int cluster = 1; cluster < sizes.length; cluster++) {
            if (cluster != own && sizes[cluster] > 0) {
                nearest = Math.min(nearest, distances[cluster] / sizes[cluster]);
            }
        }
        if (Double.isInfinite(nearest)) {
            return Double.NaN;
        }
        double others = sizes[own] - Math.min(1, sample.weights()[row]);
        double within = distances[own] / others;
        return others > 0 && nearest + within > 0 ? (nearest - within) / Math.max(nearest, within) : 0;
    }
}
