package org.polymine.plugin.lof;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Deviations;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.deviations.Remarks;
import org.polymine.kernels.neighbours.KdTree;
import org.polymine.kernels.neighbours.Neighbours;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.space.Stretches;
import org.polymine.kernels.stored.Unpacker;

/** Scores rows against the training points, and names the columns in which they lie farthest from their neighbours. */
final class Scoring implements Deriver {
    private static final int FORMAT = 1;

    private final Space space;
    private final double[][] points;
    private final double[] factors;
    private final Densities densities;
    private @Nullable KdTree tree;

    /** Takes the points in the order of a cloud, with their own factors. */
    Scoring(Space space, double[][] points, double[] factors, Densities densities) {
        this.space = space;
        this.points = points;
        this.factors = factors;
        this.densities = densities;
    }

    static Scoring open(Derivation derivation) {
        Unpacker stored = new Unpacker(derivation, FORMAT);
        return new Scoring(Space.unpack(derivation, stored), stored.rows(), stored.numbers(), Densities.unpack(stored));
    }

    Derivation store(String algorithm) {
        byte[] bytes =
                densities.pack(space.pack().rows(points).numbers(factors)).bytes();
        return new Derivation(algorithm, space.fields(), List.of(Deviations.SCORE), FORMAT, bytes);
    }

    private KdTree tree(Context context) {
        if (tree == null) {
            tree = new KdTree(points, context::checkCancelled);
        }
        return tree;
    }

    @Override
    public List<Column> derive(Table rows, Context context) {
        KdTree index = tree(context);
        List<Column> columns = space.columns(rows);
        double[] scores = new double[rows.rows()];
        Stretches.forEach(
                context,
                scores.length,
                row -> scores[row] =
                        Remarks.isBlank(columns, row) ? Double.NaN : factor(index, space.place(columns, row)));
        return List.of(new Column.Numeric(scores));
    }

    private double factor(KdTree index, double[] place) {
        int known = Arrays.binarySearch(points, place, Arrays::compare);
        return known >= 0 ? factors[known] : densities.factor(Neighbours.around(index, place, densities.k));
    }

    @Override
    public List<List<String>> reasons(Table rows, int count, Context context) {
        KdTree index = tree(context);
        List<Column> columns = space.columns(rows);
        return context.parallel(
                rows.rows(), row -> Remarks.isBlank(columns, row) ? List.of() : reasons(index, columns, row, count));
    }

    private List<String> reasons(KdTree index, List<Column> columns, int row, int count) {
        double[] place = space.place(columns, row);
        Neighbours neighbours = Neighbours.around(index, place, densities.k);
        double[] usual = new double[place.length];
        double[] squares = new double[columns.size()];
        for (int each = 0; each < place.length; each++) {
            int axis = each;
            usual[axis] = densities.mean(neighbours, rank -> points[neighbours.point(rank)][axis]);
            squares[space.fieldOf(axis)] += Math.pow(place[axis] - usual[axis], 2);
        }
        return Remarks.weightiest(squares, count)
                .mapToObj(field -> Remarks.state(space.fields().get(field), columns.get(field), row) + "; similar rows "
                        + describe(field, usual, place))
                .toList();
    }

    private String describe(int field, double[] usual, double[] place) {
        int[] axes = space.axesOf(field);
        int commonest = axes[
                Weights.heaviest(
                        Arrays.stream(axes).mapToDouble(axis -> usual[axis]).toArray())];
        Axis axis = space.axes().get(commonest);
        Integer label = axis.label();
        if (label == null) {
            return "have about "
                    + Remarks.usual(
                            axis.field(),
                            space.restore(commonest, usual[commonest]),
                            space.restore(commonest, place[commonest]));
        }
        return "have " + axis.field().labels().get(label) + " in "
                + Math.round(100 * space.restore(commonest, usual[commonest])) + "% of cases";
    }
}
