package org.polymine.kernels.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.words.Phrases;

/**
 * The distinct points of a table, in the order of their coordinates. Equal rows share a point, and add up to its weight. So
 * whatever is worked out from a cloud treats equal rows alike, and does not depend on the order of the rows.
 */
public final class Cloud {
    private final Space space;
    private final double[][] points;
    private final double[] weights;
    private final int[] pointOfRow;

    private Cloud(Space space, double[][] rows, double[] rowWeights) {
        this.space = space;
        List<double[]> distinct = new ArrayList<>();
        double[] sums = new double[rows.length];
        pointOfRow = new int[rows.length];
        for (int row : ascending(rows)) {
            if (distinct.isEmpty() || !Arrays.equals(rows[row], distinct.get(distinct.size() - 1))) {
                // Copies lie in memory in the order in which they will be read.
                distinct.add(rows[row].clone());
            }
            pointOfRow[row] = distinct.size() - 1;
            sums[pointOfRow[row]] += rowWeights[row];
        }
        points = distinct.toArray(double[][]::new);
        weights = Arrays.copyOf(sums, points.length);
    }

    /** Sorting plain numbers by the first coordinate leaves the slower comparison of whole points to those that it ties. */
    private static int[] ascending(double[][] rows) {
        long[] keys = new long[rows.length];
        for (int row = 0; row < rows.length; row++) {
            int bits = Float.floatToIntBits((float) rows[row][0]);
            keys[row] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << Integer.SIZE | row;
        }
        Arrays.sort(keys);
        int[] order = Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
        for (int from = 0, to = 1; to <= keys.length; to++) {
            if (to == keys.length || keys[to] >> Integer.SIZE != keys[from] >> Integer.SIZE) {
                if (to - from > 1) {
                    int[] tied = Arrays.stream(order, from, to)
                            .boxed()
                            .sorted((one, other) -> Arrays.compare(rows[one], rows[other]))
                            .mapToInt(Integer::intValue)
                            .toArray();
                    System.arraycopy(tied, 0, order, from, tied.length);
                }
                from = to;
            }
        }
        return order;
    }

    /** Names in {@code warnings} what is left out. */
    public static Cloud of(Table input, Scale scale, Context context, List<String> warnings) {
        Space space = Space.of(input, scale, context, warnings);
        int axes = space.axes().size();
        // Most methods hold a second copy of the points, in an index or by columns.
        Limits.requireMemory(
                input.rows() * (2.0 * Double.BYTES * axes + 64),
                "Placing " + Limits.extent(input.rows(), axes),
                Limits.REDUCE);
        List<Column> columns = space.columns(input);
        double[][] rows = new double[input.rows()][];
        Stretches.forEach(context, rows.length, row -> rows[row] = space.place(columns, row));
        return new Cloud(space, rows, Weights.asRows(input.weights()));
    }

    public Space space() {
        return space;
    }

    /** The number of points. */
    public int size() {
        return points.length;
    }

    public int axes() {
        return space.axes().size();
    }

    /** Not to be changed. */
    public double[][] points() {
        return points;
    }

    /** Not to be changed. */
    public double[] weights() {
        return weights;
    }

    /** The number of rows. */
    public int rows() {
        return pointOfRow.length;
    }

    public int pointOf(int row) {
        return pointOfRow[row];
    }

    /** For each point, the first row that lies there. */
    public int[] firstRows() {
        int[] rows = new int[size()];
        for (int row = rows() - 1; row >= 0; row--) {
            rows[pointOfRow[row]] = row;
        }
        return rows;
    }

    /** The weighted mean of the points. */
    public double[] mean() {
        double[] mean = new double[axes()];
        double total = Arrays.stream(weights).sum();
        for (int point = 0; point < size(); point++) {
            addTimes(mean, weights[point] / total, points[point]);
        }
        return mean;
    }

    /** Adds a multiple of some values to their sums. */
    public static void addTimes(double[] sums, double times, double[] values) {
        for (int axis = 0; axis < sums.length; axis++) {
            sums[axis] += times * values[axis];
        }
    }

    /** A point for each row, or for {@code most} at even steps through their weight. A heavy point comes more than once. */
    public int[] sample(int most) {
        int[] chosen = new int[Math.min(most, rows())];
        double step = Arrays.stream(weights).sum() / chosen.length;
        int point = 0;
        double passed = weights[0];
        for (int index = 0; index < chosen.length; index++) {
            while (passed < (index + 0.5) * step && point < size() - 1) {
                passed += weights[++point];
            }
            chosen[index] = point;
        }
        return chosen;
    }

    /** The warning, if any, that {@code k} clusters are more than there are points. */
    public List<String> fewerThan(int k) {
        return k <= size()
                ? List.of()
                : List.of("The rows hold only " + Phrases.count(size(), "distinct point")
                        + ", so there are fewer clusters than k=" + k + ".");
    }
}
