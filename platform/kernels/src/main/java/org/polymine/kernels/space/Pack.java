package org.polymine.kernels.space;

import java.util.Arrays;

/** Points in slots, held axis by axis, so that the compiler measures several at once with vector instructions. */
public final class Pack {
    private final double[][] columns;
    private int size;

    /** Copies at least one point. */
    public Pack(double[][] points) {
        size = points.length;
        columns = new double[points[0].length][size];
        for (int slot = 0; slot < size; slot++) {
            set(slot, points[slot]);
        }
    }

    public int size() {
        return size;
    }

    /** A fresh copy. */
    public double[] point(int slot) {
        double[] point = new double[columns.length];
        Arrays.setAll(point, axis -> columns[axis][slot]);
        return point;
    }

    public void set(int slot, double[] point) {
        for (int axis = 0; axis < columns.length; axis++) {
            columns[axis][slot] = point[axis];
        }
    }

    /** The last point takes over the slot. Returns the slot that it had. */
    public int remove(int slot) {
        size--;
        for (double[] column : columns) {
            column[slot] = column[size];
        }
        return size;
    }

    /** Puts each point's squared distance to another into {@code squares}. */
    public void measure(double[] other, double[] squares) {
        measure(other, squares, size);
    }

    /** The same for the first slots only. */
    public void measure(double[] other, double[] squares, int slots) {
        Arrays.fill(squares, 0, slots, 0);
        int axis = 0;
        for (; axis + 1 < columns.length; axis += 2) {
            addSquares(columns[axis], other[axis], columns[axis + 1], other[axis + 1], squares, slots);
        }
        if (axis < columns.length) {
            addSquares(columns[axis], other[axis], squares, slots);
        }
    }

    /** Two axes at a time halve the reading and writing of the sums. */
    private static void addSquares(double[] xs, double x, double[] ys, double y, double[] squares, int slots) {
        for (int slot = 0; slot < slots; slot++) {
            double across = xs[slot] - x;
            double up = ys[slot] - y;
            squares[slot] += across * across + up * up;
        }
    }

    private static void addSquares(double[] xs, double x, double[] squares, int slots) {
        for (int slot = 0; slot < slots; slot++) {
            double across = xs[slot] - x;
            squares[slot] += across * across;
        }
    }

    /** The position of the least of the first {@code count} values, and of equals the first. */
    public static int least(double[] values, int count) {
        int position = 0;
        double least = values[0];
        for (int index = 1; index < count; index++) {
            if (values[index] < least) {
                least = values[index];
                position = index;
            }
        }
        return position;
    }
}
