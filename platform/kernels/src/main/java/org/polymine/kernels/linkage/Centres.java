package org.polymine.kernels.linkage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.kernels.space.Pack;

/** Groups whose distance follows from their centres and weights, so that no table of distances is needed. */
public final class Centres implements Groups {
    private final boolean ward;
    private final Pack centres;
    private final double[] weights;
    private final int[] groupInSlot;
    private final int[] slotOfGroup;
    private final double[] squares;

    private Centres(double[][] points, double[] weights, boolean ward) {
        this.ward = ward;
        this.weights = weights.clone();
        centres = new Pack(points);
        groupInSlot = IntStream.range(0, points.length).toArray();
        slotOfGroup = groupInSlot.clone();
        squares = new double[points.length];
    }

    /** The distance between the centres. */
    public static Groups centroid(double[][] points, double[] weights) {
        return new Centres(points, weights, false);
    }

    /** The root of twice the rise in the sum of squares (Ward 1963). */
    public static Groups ward(double[][] points, double[] weights) {
        return new Centres(points, weights, true);
    }

    @Override
    public int size() {
        return centres.size();
    }

    @Override
    public Join nearest(int group) {
        int slot = slotOfGroup[group];
        centres.measure(centres.point(slot), squares);
        if (ward) {
            weigh(squares, weights, weights[slot], size());
        }
        squares[slot] = Double.POSITIVE_INFINITY;
        int nearest = Pack.least(squares, size());
        return new Join(group, groupInSlot[nearest], Math.sqrt(ward ? 2 * squares[nearest] : squares[nearest]));
    }

    private static void weigh(double[] squares, double[] weights, double own, int size) {
        for (int slot = 0; slot < size; slot++) {
            squares[slot] *= weights[slot] * own / (weights[slot] + own);
        }
    }

    @Override
    public int merge(int one, int other) {
        int kept = slotOfGroup[one];
        int freed = slotOfGroup[other];
        weights[kept] += weights[freed];
        double share = weights[freed] / weights[kept];
        double[] centre = centres.point(kept);
        double[] joining = centres.point(freed);
        Arrays.setAll(centre, axis -> centre[axis] + share * (joining[axis] - centre[axis]));
        centres.set(kept, centre);
        int moved = centres.remove(freed);
        weights[freed] = weights[moved];
        groupInSlot[freed] = groupInSlot[moved];
        slotOfGroup[groupInSlot[freed]] = freed;
        return one;
    }
}
