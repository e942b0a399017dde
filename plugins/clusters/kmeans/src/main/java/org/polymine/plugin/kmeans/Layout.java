package org.polymine.plugin.kmeans;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Column;

/** Which axes are held as whole columns, and which, being sparse, as each row's few values. */
final class Layout {
    final int[] dense;

    /** These are never scaled. */
    final int[] sparse;

    /** By axis. */
    final double[] inverseScales;

    /** Takes the column of each axis. */
    Layout(List<Axis> axes, List<Column> columns) {
        dense = IntStream.range(0, axes.size())
                .filter(axis -> !columns.get(axis).isSparse())
                .toArray();
        sparse = IntStream.range(0, axes.size())
                .filter(axis -> columns.get(axis).isSparse())
                .toArray();
        inverseScales = axes.stream().mapToDouble(axis -> 1 / axis.scale()).toArray();
    }

    /** For each row, its values on the sparse axes; no rows if there are no such axes. */
    Entries[] entries(List<Column> columns, int rows) {
        int[] counts = new int[sparse.length == 0 ? 0 : rows];
        for (int axis : sparse) {
            Column.Numeric column = (Column.Numeric) columns.get(axis);
            for (int index = 0; index < column.stored(); index++) {
                counts[column.storedRow(index)]++;
            }
        }
        Entries[] entries = Arrays.stream(counts).mapToObj(Entries::new).toArray(Entries[]::new);
        Arrays.fill(counts, 0);
        for (int axis : sparse) {
            Column.Numeric column = (Column.Numeric) columns.get(axis);
            for (int index = 0; index < column.stored(); index++) {
                int row = column.storedRow(index);
                entries[row].axes[counts[row]] = axis;
                entries[row].values[counts[row]++] = column.storedValue(index);
            }
        }
        return entries;
    }

    /** One row's values that are not 0, by ascending axis. */
    static final class Entries {
        final int[] axes;
        final double[] values;

        private Entries(int count) {
            axes = new int[count];
            values = new double[count];
        }
    }
}
