package org.polymine.kernels.neighbours;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The nearest points to a place, with all that are as near as the last of them. The nearest comes first, and of equals the earliest. */
public final class Neighbours implements KdTree.Visitor {
    /** Squared distances within this factor are equal but for rounding, as those from 0.7 to 0.8 and to 0.6 are. */
    public static final double TIED = 1 + 2e-9;

    private static final int FIRST_CAPACITY = 8;

    private final double wanted;
    private final double @Nullable [] weights;
    private double reach;
    private int[] points = new int[FIRST_CAPACITY];
    private double[] squares = new double[FIRST_CAPACITY];
    private int size;

    private Neighbours(double wanted, double @Nullable [] weights, double reach) {
        this.wanted = wanted;
        this.weights = weights;
        this.reach = reach;
    }

    /** So many points, besides any at the place itself, or all that there are. */
    public static Neighbours around(KdTree tree, double[] place, int count) {
        return new Neighbours(count, null, Double.POSITIVE_INFINITY).search(tree, place);
    }

    /** As many as weigh {@code wanted} together, with any at the place itself, or all that there are. */
    public static Neighbours weighing(KdTree tree, double[] place, double[] weights, double wanted) {
        return new Neighbours(wanted / TIED, weights, Double.POSITIVE_INFINITY).search(tree, place);
    }

    /** The nearest, if it is within a squared distance. */
    public static Neighbours nearest(KdTree tree, double[] place, double reach) {
        return new Neighbours(0, null, reach).search(tree, place);
    }

    private Neighbours search(KdTree tree, double[] place) {
        tree.search(place, this);
        return this;
    }

    public int size() {
        return size;
    }

    public int point(int rank) {
        return points[rank];
    }

    public double distance(int rank) {
        return Math.sqrt(squares[rank]);
    }

    public boolean isTiedWithPrevious(int rank) {
        return squares[rank] <= squares[rank - 1] * TIED;
    }

    /** The distance of the last. */
    public double radius() {
        return distance(size - 1);
    }

    @Override
    public double reach() {
        return reach;
    }

    @Override
    public void visit(int point, double square) {
        if (size == points.length) {
            points = Arrays.copyOf(points, 2 * size);
            squares = Arrays.copyOf(squares, 2 * size);
        }
        int rank = size++;
        for (;
                rank > 0 && (squares[rank - 1] > square || (squares[rank - 1] == square && points[rank - 1] > point));
                rank--) {
            points[rank] = points[rank - 1];
            squares[rank] = squares[rank - 1];
        }
        points[rank] = point;
        squares[rank] = square;
        int last = lastNeeded();
        if (last < size) {
            reach = Math.min(reach, squares[last] * TIED);
            while (squares[size - 1] > reach) {
                size--;
            }
        }
    }

    /** At least {@code size} while there are too few. */
    private int lastNeeded() {
        if (weights == null) {
            return Math.max(0, (int) wanted - (squares[0] == 0 ? 0 : 1));
        }
        int rank = 0;
        for (double held = 0; rank < size; rank++) {
            held += weights[points[rank]];
            if (held >= wanted) {
                break;
            }
        }
        return rank;
    }
}
