package org.polymine.kernels.neighbours;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A k-d tree (Friedman, Bentley and Finkel 1977) with a box around each node. Node 1 is the root, and node n has the children
 * 2n and 2n + 1. Searches take logarithmic time where the points fill few dimensions, and linear time where they fill many.
 */
public final class KdTree {
    private static final int MOST_IN_A_LEAF = 24;

    /** Is shown the points that lie within its reach. */
    public interface Visitor {
        /** A squared distance, which may shrink with each visit. One below 0 ends the search. */
        double reach();

        void visit(int point, double square);
    }

    private final int axes;

    /** The points by slot. Each node has a range of slots. */
    private final int[] order;

    private final double[] coordinates;
    private final double[] lows;
    private final double[] highs;

    /** There may be no points. */
    public KdTree(double[][] points, Runnable cancelCheck) {
        axes = points.length == 0 ? 0 : points[0].length;
        order = IntStream.range(0, points.length).toArray();
        coordinates = new double[points.length * axes];
        for (int slot = 0; slot < points.length; slot++) {
            System.arraycopy(points[slot], 0, coordinates, slot * axes, axes);
        }
        lows = new double[nodes() * axes];
        highs = new double[lows.length];
        if (axes > 0) {
            build(1, 0, points.length, cancelCheck);
        }
    }

    private int nodes() {
        int nodes = 2;
        for (int largest = order.length; largest > MOST_IN_A_LEAF; largest = (largest + 1) / 2) {
            nodes *= 2;
        }
        return nodes;
    }

    private void build(int node, int from, int to, Runnable cancelCheck) {
        cancelCheck.run();
        int widest = 0;
        for (int axis = 0, box = node * axes; axis < axes; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int slot = from; slot < to; slot++) {
                double value = coordinates[slot * axes + axis];
                low = value < low ? value : low;
                high = value > high ? value : high;
            }
            lows[box + axis] = low;
            highs[box + axis] = high;
            widest = high - low > highs[box + widest] - lows[box + widest] ? axis : widest;
        }
        if (to - from > MOST_IN_A_LEAF) {
            int middle = (from + to) >>> 1;
            select(from, to - 1, middle, widest);
            build(2 * node, from, middle, cancelCheck);
            build(2 * node + 1, middle, to, cancelCheck);
        }
    }

    /** Hoare's selection: leaves no greater value of the axis before {@code middle}, and no lesser one after it. */
    private void select(int first, int last, int middle, int axis) {
        while (first < last) {
            // A scrambled choice, since sorted and mirrored values defeat any fixed one.
            int chosen = first + Math.floorMod(first * 0x9E3779B1 + last * 0x85EBCA6B, last - first + 1);
            double pivot = coordinates[chosen * axes + axis];
            int left = first;
            int right = last;
            while (left <= right) {
                while (coordinates[left * axes + axis] < pivot) {
                    left++;
                }
                while (coordinates[right * axes + axis] > pivot) {
                    right--;
                }
                if (left <= right) {
                    swap(left++, right--);
                }
            }
            first = right < middle ? left : first;
            last = middle < left ? right : last;
        }
    }

    private void swap(int one, int other) {
        int point = order[one];
        order[one] = order[other];
        order[other] = point;
        for (int axis = 0; axis < axes; axis++) {
            double value = coordinates[one * axes + axis];
            coordinates[one * axes + axis] = coordinates[other * axes + axis];
            coordinates[other * axes + axis] = value;
        }
    }

    /** Points in near slots lie near each other, so that searching from them in this order keeps to the cache. */
    public int pointIn(int slot) {
        return order[slot];
    }

    /** Visits the nearer parts of the tree first. */
    public void search(double[] query, Visitor visitor) {
        search(1, 0, order.length, query, visitor);
    }

    private void search(int node, int from, int to, double[] query, Visitor visitor) {
        if (to - from <= MOST_IN_A_LEAF) {
            double reach = visitor.reach();
            for (int slot = from; slot < to; slot++) {
                double square = squareToPoint(slot, query);
                if (square <= reach) {
                    visitor.visit(order[slot], square);
                    reach = visitor.reach();
                }
            }
            return;
        }
        int middle = (from + to) >>> 1;
        double left = squareToBox(2 * node, query);
        double right = squareToBox(2 * node + 1, query);
        if (right < left && right <= visitor.reach()) {
            search(2 * node + 1, middle, to, query, visitor);
        }
        if (left <= visitor.reach()) {
            search(2 * node, from, middle, query, visitor);
        }
        if (right >= left && right <= visitor.reach()) {
            search(2 * node + 1, middle, to, query, visitor);
        }
    }

    private double squareToPoint(int slot, double[] query) {
        double sum = 0;
        for (int axis = 0, start = slot * axes; axis < axes; axis++) {
            double difference = coordinates[start + axis] - query[axis];
            sum += difference * difference;
        }
        return sum;
    }

    private double squareToBox(int node, double[] query) {
        double sum = 0;
        for (int axis = 0, box = node * axes; axis < axes; axis++) {
            double below = lows[box + axis] - query[axis];
            double above = query[axis] - highs[box + axis];
            // The greatest of these and 0, with no branch to mispredict.
            double gap = 0.5 * ((below + Math.abs(below)) + (above + Math.abs(above)));
            sum += gap * gap;
        }
        return sum;
    }

    /** Hands out each point once. It skips the parts that it has emptied, so a wide reach costs no more than a narrow one. */
    public final class Harvest {
        private final int[] takenByNode = new int[nodes()];
        private final boolean[] takenBySlot = new boolean[order.length];

        /** Hands over the points within a squared distance that have not been taken before. */
        public void take(double[] query, double reach, IntConsumer taker) {
            take(1, 0, order.length, query, reach, taker);
        }

        private void take(int node, int from, int to, double[] query, double reach, IntConsumer taker) {
            if (takenByNode[node] == to - from || squareToBox(node, query) > reach) {
                return;
            }
            if (to - from > MOST_IN_A_LEAF) {
                int middle = (from + to) >>> 1;
                take(2 * node, from, middle, query, reach, taker);
                take(2 * node + 1, middle, to, query, reach, taker);
                takenByNode[node] = takenByNode[2 * node] + takenByNode[2 * node + 1];
                return;
            }
            for (int slot = from; slot < to; slot++) {
                if (!takenBySlot[slot] && squareToPoint(slot, query) <= reach) {
                    takenBySlot[slot] = true;
                    takenByNode[node]++;
                    taker.accept(order[slot]);
                }
            }
        }
    }
}
