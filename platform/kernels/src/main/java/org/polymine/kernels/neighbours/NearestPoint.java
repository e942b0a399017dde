package org.polymine.kernels.neighbours;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Table;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Grouping;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.space.Stretches;
import org.polymine.kernels.stored.Unpacker;

/** Gives a row the cluster of the nearest of some points. It is noise if none is within reach. */
public final class NearestPoint implements Deriver {
    private static final int FORMAT = 1;

    private final Space space;
    private final double[][] points;
    private final int[] clusters;
    private final double reach;
    private @Nullable KdTree tree;

    public NearestPoint(Derivation derivation) {
        Unpacker stored = new Unpacker(derivation, FORMAT);
        space = Space.unpack(derivation, stored);
        points = stored.rows();
        clusters = stored.wholes();
        reach = stored.number();
    }

    /** Takes each point's cluster, and the reach as a squared distance. */
    public static Derivation store(String algorithm, Space space, double[][] points, int[] clusters, double reach) {
        return new Derivation(
                algorithm,
                space.fields(),
                List.of(Clusters.CLUSTER),
                FORMAT,
                space.pack().rows(points).wholes(clusters).number(reach).bytes());
    }

    /** Clusters that hold every point of a cloud, and so take in any new row. */
    public static Clusters clusters(String algorithm, Cloud cloud, Grouping grouping) {
        return grouping.clusters(
                store(algorithm, cloud.space(), cloud.points(), grouping.numbersOfPoints(), Double.POSITIVE_INFINITY));
    }

    @Override
    public List<Column> derive(Table rows, Context context) {
        KdTree index = tree == null ? new KdTree(points, context::checkCancelled) : tree;
        tree = index;
        List<Column> columns = space.columns(rows);
        long[] assigned = new long[rows.rows()];
        Stretches.forEach(context, assigned.length, row -> {
            Neighbours nearest = Neighbours.nearest(index, space.place(columns, row), reach);
            assigned[row] = nearest.size() == 0 ? Clusters.NOISE : clusters[nearest.point(0)];
        });
        return List.of(new Column.Whole(assigned));
    }
}
