package org.polymine.plugin.isolationforest;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.polymine.api.Column;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.deviations.Remarks;
import org.polymine.kernels.space.Space;

/** Draws rows without replacement, as points. A weight is a number of rows, and rows with no values are passed over. */
final class Sampler {
    private final Space space;
    private final List<Column> columns;
    private final int[] rows;

    /** For each of those rows, the weight up to and including it. */
    private final double[] ends;

    Sampler(Space space, Table input) {
        this.space = space;
        columns = space.columns(input);
        rows = IntStream.range(0, input.rows())
                .filter(row -> !Remarks.isBlank(columns, row))
                .toArray();
        double[] weights = input.weights();
        ends = Weights.asRows(
                Arrays.stream(rows).mapToDouble(row -> weights[row]).toArray());
        for (int index = 1; index < ends.length; index++) {
            ends[index] += ends[index - 1];
        }
    }

    long rows() {
        return Math.round(ends[ends.length - 1]);
    }

    /** So many, or all that there are. */
    double[][] draw(int count, RandomGenerator random) {
        LongStream positions = count >= rows()
                ? LongStream.range(0, rows())
                : random.longs(0, rows()).distinct().limit(count);
        double step = ends[ends.length - 1] / (double) rows();
        return positions
                .mapToObj(position -> {
                    int found = Arrays.binarySearch(ends, (position + 0.5) * step);
                    return space.place(columns, rows[Math.min(rows.length - 1, found < 0 ? -found - 1 : found)]);
                })
                .toArray(double[][]::new);
    }
}
