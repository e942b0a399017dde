package org.polymine.engine.score;

import java.util.Arrays;
import java.util.List;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.RunContext;

/** Assigns rows to {@link Clusters}. */
final class ClusterScorer {
    private ClusterScorer() {}

    /** {@code cluster}, and whatever else the assignment gives. */
    static List<NamedColumn> byPlugin(Clusters model, OpenDerivation assignment, MatchedRows rows) {
        List<NamedColumn> columns = assignment.derive(rows);
        if (Arrays.stream(((Column.Whole) columns.get(0).column()).toArray())
                .anyMatch(cluster -> cluster != Column.Whole.MISSING
                        && (cluster < 0 || cluster > model.clusters().size()))) {
            throw assignment.faulty("it assigned a row to a cluster that its model does not have.");
        }
        return columns;
    }

    /** The rows' values on an axis, in its own units, with gaps filled. */
    static double[] values(Clusters.Axis axis, MatchedRows rows) {
        Integer label = axis.label();
        return label == null
                ? Arrays.stream(rows.numbers(axis.field()))
                        .map(value -> Double.isNaN(value) ? axis.mean() : value)
                        .toArray()
                : Arrays.stream(rows.codes(axis.field()))
                        .mapToDouble(code -> code == Column.Nominal.MISSING ? axis.mean() : code == label ? 1 : 0)
                        .toArray();
    }

    /** {@code cluster}, numbered from 1. */
    static NamedColumn byCentres(Clusters model, MatchedRows rows, RunContext context) {
        List<Clusters.Axis> axes = model.axes();
        // Thousands of sparse columns would not fit in memory spelled out.
        Column.Numeric[] values = axes.stream()
                .map(axis -> rows.sparse(axis.field()).orElseGet(() -> new Column.Numeric(values(axis, rows))))
                .toArray(Column.Numeric[]::new);
        double[] scales = axes.stream().mapToDouble(Clusters.Axis::scale).toArray();
        double[][] centres = model.clusters().stream()
                .map(cluster -> cluster.centre().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray())
                .toArray(double[][]::new);
        long[] clusters = new long[rows.size()];
        double[] point = new double[axes.size()];
        for (int row = 0; row < clusters.length; row++) {
            context.checkCancelled();
            for (int axis = 0; axis < point.length; axis++) {
                point[axis] = values[axis].number(row);
            }
            clusters[row] = nearest(point, centres, scales);
        }
        return new NamedColumn(Clusters.CLUSTER, new Column.Whole(clusters));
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
