package org.polymine.plugin.kmeans;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.statistics.Moments;

/** The rows to cluster, in blocks, with each gap filled by its column's mean. */
final class Points {
    private static final int MOST_JOBS = 32;
    private static final int FEWEST_BLOCKS_PER_JOB = 4;

    /** Beyond these, squares of scaled differences, or their sums, leave the range of a double. */
    private static final double WIDEST_RANGE = 1e140;

    private static final double NARROWEST_RANGE = 1e-140;

    private final List<Axis> axes;
    private final List<Block> blocks;
    private final double[] inverseScales;
    private final int size;
    private final Context context;

    private Points(Table input, List<Axis> axes, double[] weights, Context context) {
        this.axes = axes;
        this.size = input.rows();
        this.context = context;
        List<Column.Quantity> columns =
                axes.stream().map(axis -> input.quantity(axis.field().name())).toList();
        inverseScales = axes.stream().mapToDouble(axis -> 1 / axis.scale()).toArray();
        blocks = context.parallel((size - 1) / Block.MOST_ROWS + 1, index -> {
            context.checkCancelled();
            int start = index * Block.MOST_ROWS;
            int rows = Math.min(Block.MOST_ROWS, size - start);
            double[][] values = new double[axes.size()][];
            Arrays.setAll(
                    values,
                    axis -> filled(
                            columns.get(axis), start, rows, axes.get(axis).mean()));
            return new Block(start, values, Arrays.copyOfRange(weights, start, start + rows), inverseScales);
        });
    }

    /** Leaves out the columns that have no values, naming each in {@code warnings}. */
    static Points of(Table input, KMeans.Scale scale, Context context, List<String> warnings) {
        List<Field> fields = input.schema().withRole(Role.INPUT);
        double[] weights = input.weights();
        List<Optional<Moments>> moments = context.parallel(fields.size(), index -> {
            context.checkCancelled();
            return Moments.of(input.quantity(fields.get(index).name()).toDoubles(), weights);
        });
        List<Axis> axes = new ArrayList<>();
        double widest = 0;
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            if (moments.get(index).isEmpty()) {
                warnings.add("Column '" + field.name() + "' is wholly missing, so it is left out.");
                continue;
            }
            Moments column = moments.get(index).get();
            double divisor = scale == KMeans.Scale.STANDARD && column.deviation() > 0 ? column.deviation() : 1;
            if (!(column.range() / divisor <= WIDEST_RANGE) || Double.isInfinite(1 / divisor)) {
                throw outOfRange("The values of column '" + field.name() + "'", scale);
            }
            widest = Math.max(widest, column.range() / divisor);
            axes.add(new Axis(field, column.mean(), column.deviation(), divisor));
        }
        if (axes.isEmpty()) {
            throw new RefusedException("There is nothing to cluster, because every input column is wholly missing.");
        }
        if (widest > 0 && widest < NARROWEST_RANGE) {
            throw outOfRange("The values of every column", scale);
        }
        return new Points(input, axes, weights, context);
    }

    private static RefusedException outOfRange(String values, KMeans.Scale scale) {
        return new RefusedException(values + " are too extreme for their distances to be computed. Change their unit"
                + (scale == KMeans.Scale.NONE ? ", or set scale=standard." : "."));
    }

    private static double[] filled(Column.Quantity column, int start, int rows, double mean) {
        double[] values = new double[rows];
        for (int i = 0; i < rows; i++) {
            double value = column.number(start + i);
            values[i] = Double.isNaN(value) ? mean : value;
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
