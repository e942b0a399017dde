package org.polymine.plugin.kmeans;

import java.util.Arrays;

/** What one pass learns about each cluster, from some of the rows or all. */
final class Totals {
    final double[] weights;
    /**
     * By axis and cluster, the weighted sum of differences from the centre. Summing differences, not values, keeps the
     * digits of columns that lie far from zero, and leaves a centre exactly on rows that are all alike.
     */
    final double[][] pulls;

    double inertia;
    int moved;
    int farthestRow;
    double farthestDistance;

    Totals(int clusters, int axes) {
        weights = new double[clusters];
        pulls = new double[axes][clusters];
    }

    /** Puts each row of a block into the cluster of its nearest centre, and counts it there. */
    void assign(Block block, double[][] centres, int[] clusterOfRow) {
        double[] distances = new double[block.size];
        double[] nearest = new double[block.size];
        int[] clusters = new int[block.size];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        for (int cluster = 0; cluster < centres.length; cluster++) {
            block.measure(centres[cluster], distances);
            block.claim(cluster, distances, nearest, clusters);
        }
        for (int i = 0; i < block.size; i++) {
            moved += clusters[i] == clusterOfRow[block.start + i] ? 0 : 1;
            clusterOfRow[block.start + i] = clusters[i];
            weights[clusters[i]] += block.weights[i];
            inertia += block.weights[i] * nearest[i];
            noteDistance(block.start + i, nearest[i]);
        }
        for (int axis = 0; axis < pulls.length; axis++) {
            double[] values = block.columns[axis];
            double[] pull = pulls[axis];
            for (int i = 0; i < block.size; i++) {
                pull[clusters[i]] += block.weights[i] * (values[i] - centres[clusters[i]][axis]);
            }
        }
    }

    /** Adds the totals of later rows. */
    Totals add(Totals later) {
        for (int cluster = 0; cluster < weights.length; cluster++) {
            weights[cluster] += later.weights[cluster];
            for (int axis = 0; axis < pulls.length; axis++) {
                pulls[axis][cluster] += later.pulls[axis][cluster];
            }
        }
        inertia += later.inertia;
        moved += later.moved;
        noteDistance(later.farthestRow, later.farthestDistance);
        return this;
    }

    private void noteDistance(int row, double distance) {
        if (distance > farthestDistance) {
            farthestDistance = distance;
            farthestRow = row;
        }
    }
}
