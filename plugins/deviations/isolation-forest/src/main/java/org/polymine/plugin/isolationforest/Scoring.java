package org.polymine.plugin.isolationforest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Deviations;
import org.polymine.api.Table;
import org.polymine.kernels.deviations.Remarks;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/** Scores rows by their mean path length, and names the columns whose splits set them apart. */
final class Scoring implements Deriver {
    private static final int FORMAT = 1;

    /** So many rows go through each tree together, while both stay in the cache. */
    private static final int BLOCK = 256;

    private final Space space;
    private final List<Isolator> trees;
    private final Bounds bounds;
    private final Habits habits;
    private final double[] usualLengths;

    Scoring(Space space, List<Isolator> trees, Bounds bounds, Habits habits) {
        this.space = space;
        this.trees = trees;
        this.bounds = bounds;
        this.habits = habits;
        usualLengths = IntStream.rangeClosed(0, trees.get(0).sample())
                .mapToDouble(Isolator::usualLength)
                .toArray();
    }

    static Scoring open(Derivation derivation) {
        Unpacker stored = new Unpacker(derivation, FORMAT);
        Space space = Space.unpack(derivation, stored);
        List<Isolator> trees = new ArrayList<>();
        for (int left = stored.whole(); left > 0; left--) {
            trees.add(new Isolator(stored));
        }
        return new Scoring(space, trees, Bounds.unpack(stored), new Habits(space, stored.numbers(), stored.numbers()));
    }

    Derivation store(String algorithm) {
        Packer packer = space.pack().whole(trees.size());
        trees.forEach(tree -> tree.pack(packer));
        return new Derivation(
                algorithm,
                space.fields(),
                List.of(Deviations.SCORE),
                FORMAT,
                habits.pack(bounds.pack(packer)).bytes());
    }

    double[] scores(int rows, IntFunction<double[]> points, Context context) {
        int width = space.axes().size();
        double usual = usualLengths[usualLengths.length - 1];
        double[] scores = new double[rows];
        context.forEach((rows - 1) / BLOCK + 1, block -> {
            context.checkCancelled();
            int start = block * BLOCK;
            double[] lengths = new double[Math.min(BLOCK, rows - start)];
            double[] coordinates = new double[lengths.length * width];
            double[][] own = new double[lengths.length][];
            for (int row = 0; row < lengths.length; row++) {
                own[row] = points.apply(start + row);
                System.arraycopy(own[row], 0, coordinates, row * width, width);
            }
            trees.forEach(tree -> tree.addLengths(coordinates, width, usualLengths, lengths));
            for (int row = 0; row < lengths.length; row++) {
                scores[start + row] = Math.pow(2, -bounds.shorten(lengths[row] / trees.size(), own[row]) / usual);
            }
        });
        return scores;
    }

    @Override
    public List<Column> derive(Table rows, Context context) {
        List<Column> columns = space.columns(rows);
        double[] scores = scores(rows.rows(), row -> space.place(columns, row), context);
        Arrays.setAll(scores, row -> Remarks.isBlank(columns, row) ? Double.NaN : scores[row]);
        return List.of(new Column.Numeric(scores));
    }

    @Override
    public List<List<String>> reasons(Table rows, int count, Context context) {
        List<Column> columns = space.columns(rows);
        return context.parallel(
                rows.rows(), row -> Remarks.isBlank(columns, row) ? List.of() : reasons(columns, row, count));
    }

    private List<String> reasons(List<Column> columns, int row, int count) {
        double[] point = space.place(columns, row);
        double[] byAxis = new double[point.length];
        trees.forEach(tree -> tree.addCredits(point, byAxis));
        double[] byField = new double[columns.size()];
        for (int axis = 0; axis < byAxis.length; axis++) {
            byField[space.fieldOf(axis)] += byAxis[axis] / trees.size() + Math.log1p(bounds.excess(axis, point[axis]));
        }
        return Remarks.weightiest(byField, count)
                .mapToObj(field -> habits.describe(field, columns.get(field), row))
                .toList();
    }
}
