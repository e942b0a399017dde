package org.polymine.plugin.kmeans;

import java.util.List;
import java.util.stream.IntStream;

/** The sums over each cluster's rows. */
final class Totals {
    /** Counting this many rows in bulk takes about as long as following one move. */
    private static final int ROWS_COUNTED_FOR_A_MOVE = 30;

    final double[] weights;
    private final double[] peakWeights;
    /**
     * By axis and cluster, the weighted sum of differences from the centre. Summing differences, not values, keeps the
     * digits of columns that lie far from zero, and leaves a centre exactly on rows that are all alike.
     */
    private final double[][] pulls;

    private Totals(int clusters, int axes) {
        weights = new double[clusters];
        peakWeights = new double[clusters];
        pulls = new double[axes][clusters];
    }

    static Totals of(Points points, double[][] centres, Membership members) {
        double[][] centresByAxis = new double[points.axes().size()][centres.length];
        for (int axis = 0; axis < centresByAxis.length; axis++) {
            for (int cluster = 0; cluster < centres.length; cluster++) {
                centresByAxis[axis][cluster] = centres[cluster][axis];
            }
        }
        Totals all = points
                .scan(
                        () -> new Totals(centres.length, points.axes().size()),
                        (totals, block) -> totals.count(block, centresByAxis, members.clustersOf(block)))
                .stream()
                .reduce(Totals::add)
                .orElseThrow();
        for (int axis : points.layout().sparse) {
            for (int cluster = 0; cluster < centres.length; cluster++) {
                all.pulls[axis][cluster] -= all.weights[cluster] * centres[cluster][axis];
            }
        }
        return all;
    }

    /** Moves the centres that these sums were taken around to the means of their rows. */
    void moveToMeans(double[][] centres) {
        for (int cluster = 0; cluster < centres.length; cluster++) {
            for (int axis = 0; axis < pulls.length && weights[cluster] > 0; axis++) {
                centres[cluster][axis] += pulls[axis][cluster] / weights[cluster];
                pulls[axis][cluster] = 0;
            }
        }
    }

    /**
     * Brings the sums up to date from the moved rows alone. False if they must be counted afresh: where that is
     * quicker, or where a cluster has lost so much weight that subtracting would lose digits.
     */
    boolean follow(List<Membership.Move> moves, Points points, double[][] centres) {
        if (points.isSparse() || moves.size() > points.size() / ROWS_COUNTED_FOR_A_MOVE) {
            return false;
        }
        for (Membership.Move move : moves) {
            double[] point = points.point(move.row());
            addRow(move.to(), point, points.weight(move.row()), centres[move.to()]);
            addRow(move.from(), point, -points.weight(move.row()), centres[move.from()]);
        }
        return IntStream.range(0, weights.length).allMatch(cluster -> weights[cluster] > peakWeights[cluster] / 2);
    }

    private void addRow(int cluster, double[] point, double weight, double[] centre) {
        peakWeights[cluster] = Math.max(peakWeights[cluster], weights[cluster]);
        weights[cluster] += weight;
        for (int axis = 0; axis < point.length; axis++) {
            pulls[axis][cluster] += weight * (point[axis] - centre[axis]);
        }
    }

    private void count(Block block, double[][] centresByAxis, int[] clusters) {
        double[] rowWeights = block.weights;
        for (int i = 0; i < clusters.length; i++) {
            weights[clusters[i]] += rowWeights[i];
        }
        // Sparse axes get plain sums here, and their centres are taken off at the end.
        for (int i = 0; i < block.entries.length; i++) {
            Layout.Entries entries = block.entries[i];
            for (int index = 0; index < entries.axes.length; index++) {
                pulls[entries.axes[index]][clusters[i]] += rowWeights[i] * entries.values[index];
            }
        }
        for (int column = 0; column < block.columns.length; column++) {
            int axis = block.layout.dense[column];
            double[] values = block.columns[column];
            double[] centre = centresByAxis[axis];
            double[] pull = pulls[axis];
            for (int i = 0; i < clusters.length; i++) {
                int cluster = clusters[i];
                pull[cluster] += rowWeights[i] * (values[i] - centre[cluster]);
            }
        }
    }

    private Totals add(Totals later) {
        for (int cluster = 0; cluster < weights.length; cluster++) {
            weights[cluster] += later.weights[cluster];
            for (int axis = 0; axis < pulls.length; axis++) {
                pulls[axis][cluster] += later.pulls[axis][cluster];
            }
        }
        return this;
    }
}
