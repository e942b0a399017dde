package org.polymine.plugin.kmeans;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Table;
import org.polymine.kernels.space.Scale;
import org.polymine.kernels.space.Space;

/** The rows to cluster, in blocks, with each gap filled by its column's mean. */
final class Points {
    private static final int MOST_JOBS = 32;
    private static final int FEWEST_BLOCKS_PER_JOB = 4;

    private final List<Axis> axes;
    private final List<Block> blocks;
    private final double[] inverseScales;
    private final int size;
    private final Context context;

    private Points(Table input, Space space, Context context) {
        this.axes = space.axes();
        this.size = input.rows();
        this.context = context;
        double[] weights = input.weights();
        List<Column> columns = space.columns(input);
        inverseScales = axes.stream().mapToDouble(axis -> 1 / axis.scale()).toArray();
        blocks = context.parallel((size - 1) / Block.MOST_ROWS + 1, index -> {
            context.checkCancelled();
            int start = index * Block.MOST_ROWS;
            int rows = Math.min(Block.MOST_ROWS, size - start);
            double[][] values = new double[axes.size()][];
            Arrays.setAll(values, axis -> filled(axes.get(axis), columns.get(space.fieldOf(axis)), start, rows));
            return new Block(start, values, Arrays.copyOfRange(weights, start, start + rows), inverseScales);
        });
    }

    /** Names in {@code warnings} what is left out. */
    static Points of(Table input, Scale scale, Context context, List<String> warnings) {
        return new Points(input, Space.of(input, scale, context, warnings), context);
    }

    private static double[] filled(Axis axis, Column column, int start, int rows) {
        double[] values = new double[rows];
        for (int i = 0; i < rows; i++) {
            values[i] = Space.value(axis, column, start + i);
        }
        return values;
    }

    List<Axis> axes() {
        return axes;
    }

    int size() {
        return size;
    }

    double weight(int row) {
        return blocks.get(row / Block.MOST_ROWS).weights[row % Block.MOST_ROWS];
    }

    /** A fresh copy of one row. */
    double[] point(int row) {
        double[][] columns = blocks.get(row / Block.MOST_ROWS).columns;
        double[] point = new double[columns.length];
        Arrays.setAll(point, axis -> columns[axis][row % Block.MOST_ROWS]);
        return point;
    }

    /** The squared distance between two points. */
    double distance(double[] from, double[] to) {
        double sum = 0;
        for (int axis = 0; axis < from.length; axis++) {
            double difference = (from[axis] - to[axis]) * inverseScales[axis];
            sum += difference * difference;
        }
        return sum;
    }

    static double[][] copyOf(double[][] centres) {
        return Arrays.stream(centres).map(double[]::clone).toArray(double[][]::new);
    }

    /** Room for rows from other blocks. */
    Block emptyBlock(int rows) {
        return new Block(0, new double[axes.size()][rows], new double[rows], inverseScales);
    }

    void checkCancelled() {
        context.checkCancelled();
    }

    /**
     * Shows all blocks to parallel jobs, each with a state of its own, and returns the states in row order. The jobs
     * depend on the rows alone, so sums that are added up in this order are the same on any number of threads.
     */
    <S> List<S> scan(Supplier<S> newState, BiConsumer<S, Block> step) {
        return scan(newState, step, Function.identity());
    }

    /** The same, where each job ends by turning its state into a result. */
    <S, R> List<R> scan(Supplier<S> newState, BiConsumer<S, Block> step, Function<S, R> finish) {
        int jobs = Math.max(1, Math.min(MOST_JOBS, blocks.size() / FEWEST_BLOCKS_PER_JOB));
        return context.parallel(jobs, job -> {
            S state = newState.get();
            for (Block block : blocks.subList(job * blocks.size() / jobs, (job + 1) * blocks.size() / jobs)) {
                context.checkCancelled();
                step.accept(state, block);
            }
            return finish.apply(state);
        });
    }
}
