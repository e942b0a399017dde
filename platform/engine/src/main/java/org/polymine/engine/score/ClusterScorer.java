package org.polymine.engine.score;

import java.util.List;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.RunContext;

/** Assigns rows to the nearest centre of some {@link Clusters}. */
final class ClusterScorer {
    private ClusterScorer() {}

    /** {@code cluster}, numbered from 1. */
    static NamedColumn assign(Clusters model, Table rows, ColumnMatcher matcher, RunContext context) {
        List<Clusters.Axis> axes = model.axes();
        double[][] values = axes.stream()
                .map(axis -> matcher.numbers(NamedColumn.in(rows, axis.field().name()), axis.field()))
                .toArray(double[][]::new);
        double[] scales = axes.stream().mapToDouble(Clusters.Axis::scale).toArray();
        double[][] centres = model.clusters().stream()
                .map(cluster -> cluster.centre().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray())
                .toArray(double[][]::new);
        long[] clusters = new long[rows.rows()];
        double[] point = new double[axes.size()];
        for (int row = 0; row < clusters.length; row++) {
            context.checkCancelled();
            for (int axis = 0; axis < point.length; axis++) {
                point[axis] = Double.isNaN(values[axis][row]) ? axes.get(axis).mean() : values[axis][row];
            }
            clusters[row] = nearest(point, centres, scales);
        }
        return new NamedColumn(Field.of("cluster", FieldType.WHOLE).withRole(Role.IGNORE), new Column.Whole(clusters));
    }

    /** A point that is infinitely far from every centre belongs to none. */
    private static long nearest(double[] point, double[][] centres, double[] scales) {
        long nearest = Column.Whole.MISSING;
        double least = Double.POSITIVE_INFINITY;
        for (int cluster = 0; cluster < centres.length; cluster++) {
            double distance = 0;
            for (int axis = 0; axis < point.length; axis++) {
                double difference = (point[axis] - centres[cluster][axis]) / scales[axis];
                distance += difference * difference;
            }
            if (distance < least) {
                least = distance;
                nearest = cluster + 1L;
            }
        }
        return nearest;
    }
}
