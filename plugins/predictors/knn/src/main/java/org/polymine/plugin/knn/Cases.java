package org.polymine.plugin.knn;

import java.util.Arrays;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.features.Training;

/** The distinct training rows. A case's line holds its value on each axis, then its outcome, and then its weight. */
final class Cases {
    private final Axis[] axes;
    private final double[] lines;
    private final int stride;

    Cases(List<Axis> axes, double[] lines) {
        this.axes = axes.toArray(Axis[]::new);
        this.lines = lines;
        stride = axes.size() + 2;
    }

    /** Sorts the rows and merges equal ones. An outcome is a number, or a position in the target's labels. */
    static Cases of(Training data, List<Axis> axes, Context context) {
        int weightAt = axes.size() + 1;
        double[][] rows = new double[data.rows()][weightAt + 1];
        for (int row = 0; row < rows.length; row++) {
            context.checkCancelled();
            for (int axis = 0; axis < axes.size(); axis++) {
                rows[row][axis] = Axis.read(data.column(axes.get(axis).input()), row);
            }
            rows[row][axes.size()] = data.hasClasses() ? data.label(data.classes()[row]) : data.numbers()[row];
            rows[row][weightAt] = data.weights()[row];
        }
        Arrays.sort(rows, Arrays::compare);
        // Rows that differ only in a numeric outcome always vote together, so they merge into their mean.
        int compared = data.hasClasses() ? weightAt : axes.size();
        int last = 0;
        for (int row = 1; row < rows.length; row++) {
            double[] merged = rows[last];
            if (Arrays.equals(merged, 0, compared, rows[row], 0, compared)) {
                merged[weightAt] += rows[row][weightAt];
                merged[axes.size()] +=
                        (rows[row][axes.size()] - merged[axes.size()]) * (rows[row][weightAt] / merged[weightAt]);
            } else {
                rows[++last] = rows[row];
            }
        }
        return new Cases(
                axes,
                Arrays.stream(rows, 0, last + 1).flatMapToDouble(Arrays::stream).toArray());
    }

    Cases inOrder(int[] order) {
        double[] ordered = new double[lines.length];
        for (int index = 0; index < order.length; index++) {
            System.arraycopy(lines, order[index] * stride, ordered, index * stride, stride);
        }
        return new Cases(List.of(axes), ordered);
    }

    int size() {
        return lines.length / stride;
    }

    int dimensions() {
        return axes.length;
    }

    Axis axis(int axis) {
        return axes[axis];
    }

    /** Not to be changed. */
    double[] lines() {
        return lines;
    }

    double value(int index, int axis) {
        return lines[index * stride + axis];
    }

    double outcome(int index) {
        return value(index, axes.length);
    }

    double weight(int index) {
        return value(index, axes.length + 1);
    }

    /** The squared distance over the axes that the query has, or some number above the limit. */
    double distance(double[] query, int index, double limit) {
        double sum = 0;
        for (int axis = 0, at = index * stride; axis < query.length && sum <= limit; axis++, at++) {
            if (!Double.isNaN(query[axis])) {
                sum += axes[axis].to(query[axis], lines[at]);
            }
        }
        return sum;
    }
}
