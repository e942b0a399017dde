package org.polymine.plugin.isolationforest;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.kernels.space.Space;

/** Grows one tree: each node splits a random column that varies in it, at a random value or by one random label. */
final class Grower {
    private final Space space;
    private final double[][] points;
    private final RandomGenerator random;
    private final Isolator tree;

    /** The columns that may still vary in a node are the first so many of these. */
    private final int[] fields;

    private Grower(Space space, double[][] points, RandomGenerator random) {
        this.space = space;
        this.points = points;
        this.random = random;
        tree = new Isolator(points.length);
        fields = IntStream.range(0, space.fields().size()).toArray();
    }

    /** Takes at least two points, and reorders them. */
    static Isolator grow(Space space, double[][] sample, RandomGenerator random) {
        Grower grower = new Grower(space, sample, random);
        grower.grow(1, 0, sample.length, grower.fields.length);
        return grower.tree;
    }

    private void grow(int node, int from, int to, int candidates) {
        tree.hold(node, to - from);
        if (tree.isBottom(node)) {
            return;
        }
        for (int left = to - from > 1 ? candidates : 0; left > 0; left--) {
            int position = random.nextInt(left);
            int field = fields[position];
            int[] varying = Arrays.stream(space.axesOf(field))
                    .filter(axis -> varies(axis, from, to))
                    .toArray();
            if (varying.length > 0) {
                int middle = split(node, varying[random.nextInt(varying.length)], from, to);
                grow(2 * node, from, middle, left);
                grow(2 * node + 1, middle, to, left);
                return;
            }
            fields[position] = fields[left - 1];
            fields[left - 1] = field;
        }
        grow(2 * node, from, to, 0);
    }

    private boolean varies(int axis, int from, int to) {
        for (int index = from + 1; index < to; index++) {
            if (points[index][axis] != points[from][axis]) {
                return true;
            }
        }
        return false;
    }

    /** Returns where the points above the cut begin. */
    private int split(int node, int axis, int from, int to) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int index = from; index < to; index++) {
            low = Math.min(low, points[index][axis]);
            high = Math.max(high, points[index][axis]);
        }
        double cut = random.nextDouble(low, high);
        tree.split(node, axis, cut, low, high);
        int middle = from;
        for (int index = from; index < to; index++) {
            double[] point = points[index];
            if (point[axis] <= cut) {
                points[index] = points[middle];
                points[middle++] = point;
            }
        }
        return middle;
    }
}
