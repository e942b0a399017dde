package org.polymine.kernels.linkage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.space.Pack;

/** The shortest tree through some points (Prim 1957), in quadratic time and linear memory. */
public final class SpanningTree {
    private SpanningTree() {}

    /** Its edges from the shortest, which are the merges of single linkage (Gower and Ross 1969). */
    public static List<Join> of(double[][] points, Context context) {
        Pack outside = new Pack(points);
        int[] pointInSlot = IntStream.range(0, points.length).toArray();
        int[] nearestInside = new int[points.length];
        double[] least = new double[points.length];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        double[] squares = new double[points.length];
        List<Join> edges = new ArrayList<>();
        int taken = 0;
        while (outside.size() > 1) {
            context.progress(1 - Math.pow((double) outside.size() / points.length, 2));
            int point = pointInSlot[taken];
            int moved = outside.remove(taken);
            pointInSlot[taken] = pointInSlot[moved];
            nearestInside[taken] = nearestInside[moved];
            least[taken] = least[moved];
            outside.measure(points[point], squares);
            offer(point, squares, least, nearestInside, outside.size());
            taken = Pack.least(least, outside.size());
            edges.add(new Join(nearestInside[taken], pointInSlot[taken], Math.sqrt(least[taken])));
        }
        return Join.ascending(edges);
    }

    private static void offer(int point, double[] squares, double[] least, int[] nearestInside, int size) {
        for (int slot = 0; slot < size; slot++) {
            if (squares[slot] < least[slot]) {
                least[slot] = squares[slot];
                nearestInside[slot] = point;
            }
        }
    }
}
