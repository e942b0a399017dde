package org.polymine.kernels.space;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Derivation;
import org.polymine.api.Table;

/** A method's own groups of points, numbered as clusters are: from 1, the one of most rows first. */
public final class Grouping {
    /** The group of a point that has none. */
    public static final int NONE = -1;

    private final Space space;
    private final IntFunction<double[]> points;
    private final double[] weights;
    private final int[] groups;
    private final long[] sizes;
    private final int[] order;
    private final int[] numbers;

    /**
     * Takes the groups of a cloud's points.
     *
     * @param groups for each point, from 0 to {@code count - 1}, or {@link #NONE}
     */
    public Grouping(Cloud cloud, int[] groups, int count) {
        this(
                cloud.space(),
                point -> cloud.points()[point],
                cloud.weights(),
                groups,
                sizes(IntStream.range(0, cloud.rows()).map(row -> groups[cloud.pointOf(row)]), count));
    }

    private Grouping(Space space, IntFunction<double[]> points, double[] weights, int[] groups, long[] sizes) {
        this.space = space;
        this.points = points;
        this.weights = weights;
        this.groups = groups;
        this.sizes = sizes;
        int[] firstPoints = new int[sizes.length];
        for (int point = groups.length - 1; point >= 0; point--) {
            if (groups[point] != NONE) {
                firstPoints[groups[point]] = point;
            }
        }
        order = IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(group -> -sizes[group])
                        .thenComparingInt(group -> firstPoints[group]))
                .mapToInt(Integer::intValue)
                .toArray();
        numbers = new int[order.length];
        for (int rank = 0; rank < order.length; rank++) {
            numbers[order[rank]] = rank + 1;
        }
    }

    /** Takes a group for each row, from a method that can tell apart rows which share a point. */
    public static Grouping ofRows(Space space, Table rows, int[] groups, int count) {
        List<Column> columns = space.columns(rows);
        return new Grouping(
                space, row -> space.place(columns, row), rows.weights(), groups, sizes(Arrays.stream(groups), count));
    }

    private static long[] sizes(IntStream groupsOfRows, int count) {
        long[] sizes = new long[count];
        groupsOfRows.filter(group -> group != NONE).forEach(group -> sizes[group]++);
        return sizes;
    }

    public int count() {
        return order.length;
    }

    /** The number of a group's cluster. */
    public int number(int group) {
        return group == NONE ? Clusters.NOISE : numbers[group];
    }

    /** For each group, the number of its cluster. */
    public int[] numbers() {
        return numbers.clone();
    }

    /** For each point, the number of its cluster. */
    public int[] numbersOfPoints() {
        return Arrays.stream(groups).map(this::number).toArray();
    }

    /** With the means of their rows as centres. No group may be empty. */
    public Clusters clusters(Derivation assignment) {
        double[][] means = new double[count()][space.axes().size()];
        double[] totals = new double[count()];
        for (int point = 0; point < groups.length; point++) {
            int group = groups[point];
            if (group != NONE) {
                totals[group] += weights[point];
                double[] place = points.apply(point);
                double share = weights[point] / totals[group];
                for (int axis = 0; axis < place.length; axis++) {
                    means[group][axis] += share * (place[axis] - means[group][axis]);
                }
            }
        }
        return clusters(means, assignment);
    }

    /** With a given point as each group's centre. */
    public Clusters clusters(double[][] centres, Derivation assignment) {
        double[] inertias = new double[count()];
        for (int point = 0; point < groups.length; point++) {
            if (groups[point] != NONE) {
                inertias[groups[point]] += weights[point] * Space.square(points.apply(point), centres[groups[point]]);
            }
        }
        return new Clusters(
                space.axes(),
                Arrays.stream(order)
                        .mapToObj(group -> new Clusters.Cluster(
                                IntStream.range(0, space.axes().size())
                                        .mapToObj(axis -> space.restore(axis, centres[group][axis]))
                                        .toList(),
                                sizes[group],
                                inertias[group]))
                        .toList(),
                assignment);
    }
}
