package org.polymine.plugin.isolationforest;

import java.util.Arrays;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/**
 * One tree. Node 1 is the root, and node n has the children 2n and 2n + 1. A node that does not split passes everything to
 * its first child at no cost, so all paths are equally long, and many rows descend together with no branch to mispredict.
 */
final class Isolator {
    private static final double EULER = 0.5772156649015329;

    /** A range from which no coordinate strays. */
    private static final double BOUNDLESS = 1e200;

    /** A node's numbers lie side by side. */
    private static final int STRIDE = 4;

    private static final int CUT = 0;
    private static final int MIDDLE = 1;
    private static final int RANGE = 2;
    private static final int STEP = 3;

    private final int[] axes;
    private final double[] splits;

    /** How many of the sample each node holds, those at the bottom included. */
    private final int[] sizes;

    /** With no splits yet, and as deep as a balanced tree of the sample. */
    Isolator(int sample) {
        axes = new int[2 * Integer.highestOneBit(sample - 1)];
        splits = new double[STRIDE * axes.length];
        sizes = new int[2 * axes.length];
        for (int node = 1; node < axes.length; node++) {
            splits[STRIDE * node + CUT] = BOUNDLESS;
            splits[STRIDE * node + RANGE] = BOUNDLESS;
        }
    }

    Isolator(Unpacker stored) {
        axes = stored.wholes();
        splits = stored.numbers();
        sizes = stored.wholes();
    }

    void pack(Packer packer) {
        packer.wholes(axes).numbers(splits).wholes(sizes);
    }

    int sample() {
        return sizes[1];
    }

    boolean isBottom(int node) {
        return node >= axes.length;
    }

    void hold(int node, int size) {
        sizes[node] = size;
    }

    void split(int node, int axis, double cut, double low, double high) {
        axes[node] = axis;
        splits[STRIDE * node + CUT] = cut;
        splits[STRIDE * node + MIDDLE] = low / 2 + high / 2;
        splits[STRIDE * node + RANGE] = high - low;
        splits[STRIDE * node + STEP] = 1;
    }

    /** The mean length of a path in a tree of so many points: the paper's c(n). */
    static double usualLength(int size) {
        return size <= 2 ? Math.max(0, size - 1) : 2 * (Math.log(size - 1.0) + EULER) - 2.0 * (size - 1) / size;
    }

    /**
     * Adds each point's expected path length to its total.
     *
     * @param points one after another, each of {@code width} coordinates
     * @param rest {@link #usualLength} by size, for the part of a path that lies below the bottom
     */
    void addLengths(double[] points, int width, double[] rest, double[] totals) {
        int[] nodes = new int[totals.length];
        double[] chances = new double[totals.length];
        Arrays.fill(nodes, 1);
        Arrays.fill(chances, 1);
        for (int first = 1; !isBottom(first); first *= 2) {
            descend(points, width, nodes, chances, totals);
        }
        for (int row = 0; row < totals.length; row++) {
            totals[row] += chances[row] * rest[sizes[nodes[row]]];
        }
    }

    private void descend(double[] points, int width, int[] nodes, double[] chances, double[] totals) {
        for (int row = 0; row < nodes.length; row++) {
            int node = nodes[row];
            double value = points[row * width + axes[node]];
            totals[row] += chances[row] * splits[STRIDE * node + STEP];
            chances[row] *= chanceToPass(node, value);
            nodes[row] = child(node, value);
        }
    }

    /** The chance that a cut would miss the gap between a value and the node's range. */
    private double chanceToPass(int node, double value) {
        double range = splits[STRIDE * node + RANGE];
        double beyond = Math.abs(value - splits[STRIDE * node + MIDDLE]) - 0.5 * range;
        return range / (range + 0.5 * (beyond + Math.abs(beyond)));
    }

    /** The sign bit tells whether the value is above the cut. */
    private int child(int node, double value) {
        return 2 * node + (int) (Double.doubleToRawLongBits(splits[STRIDE * node + CUT] - value) >>> 63);
    }

    /** Credits each split on a point's path to its axis, by how much more than half of the point's company it takes away. */
    void addCredits(double[] point, double[] credits) {
        double chance = 1;
        for (int node = 1; !isBottom(node); node = child(node, point[axes[node]])) {
            double value = point[axes[node]];
            double passing = chanceToPass(node, value);
            double company = Math.max(1, passing * sizes[child(node, value)]);
            credits[axes[node]] += chance * Math.max(0, Math.log(sizes[node] / (2 * company)));
            chance *= passing;
        }
    }
}
