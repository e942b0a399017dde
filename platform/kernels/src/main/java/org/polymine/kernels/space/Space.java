package org.polymine.kernels.space;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Capability;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Field;
import org.polymine.api.Table;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/** Turns rows into points, between which the Euclidean distance is the one that {@link Clusters} lays down. */
public final class Space {
    public static final Set<Capability> CAPABILITIES =
            Set.of(Capability.NUMERIC_INPUTS, Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES, Capability.WEIGHTS);

    /** Those of a method that also shows {@link RowNames}. */
    public static final Set<Capability> CAPABILITIES_WITH_NAMES = Stream.concat(
                    CAPABILITIES.stream(), Stream.of(Capability.OTHER_ROLES))
            .collect(Collectors.toUnmodifiableSet());

    /** A new row is placed no farther out, so that its squared distances are finite. */
    private static final double FARTHEST = 1e150;

    private static final int NO_LABEL = -1;

    private final List<Axis> axes;
    private final List<Field> fields = new ArrayList<>();
    private final int[] fieldOfAxis;

    private Space(List<Axis> axes) {
        this.axes = axes;
        fieldOfAxis = new int[axes.size()];
        for (int axis = 0; axis < axes.size(); axis++) {
            Field field = axes.get(axis).field();
            if (axis == 0 || !field.name().equals(axes.get(axis - 1).field().name())) {
                fields.add(field);
            }
            fieldOfAxis[axis] = fields.size() - 1;
        }
    }

    /** Names in {@code warnings} the columns and labels that get no axis. */
    public static Space of(Table input, Scale scale, Context context, List<String> warnings) {
        return new Space(Axes.of(input, scale, context, warnings));
    }

    /** Reads what {@link #pack} wrote for a derivation whose inputs are the {@link #fields}. */
    public static Space unpack(Derivation derivation, Unpacker stored) {
        List<Axis> axes = new ArrayList<>();
        for (int left = stored.whole(); left > 0; left--) {
            Field field = derivation.inputs().get(stored.whole());
            int label = stored.whole();
            axes.add(new Axis(
                    field, stored.number(), stored.number(), stored.number(), label == NO_LABEL ? null : label));
        }
        return new Space(axes);
    }

    /** Starts the bytes of a model. */
    public Packer pack() {
        Packer packer = new Packer().whole(axes.size());
        for (int index = 0; index < axes.size(); index++) {
            Axis axis = axes.get(index);
            packer.whole(fieldOfAxis[index]).whole(requireNonNullElse(axis.label(), NO_LABEL));
            packer.number(axis.mean()).number(axis.deviation()).number(axis.scale());
        }
        return packer;
    }

    public List<Axis> axes() {
        return axes;
    }

    /** The columns that have an axis. */
    public List<Field> fields() {
        return Collections.unmodifiableList(fields);
    }

    /** A position in the {@link #fields}. */
    public int fieldOf(int axis) {
        return fieldOfAxis[axis];
    }

    /** The axes of one of the {@link #fields}. */
    public int[] axesOf(int field) {
        int any = Arrays.binarySearch(fieldOfAxis, field);
        int first = any;
        while (first > 0 && fieldOfAxis[first - 1] == field) {
            first--;
        }
        return IntStream.range(first, axes.size())
                .takeWhile(axis -> fieldOfAxis[axis] == field)
                .toArray();
    }

    /** A table's column for each of the {@link #fields}. */
    public List<Column> columns(Table rows) {
        return fields.stream().map(field -> rows.column(field.name())).toList();
    }

    /** A row's value on an axis in its own units, where a gap is the mean. */
    public static double value(Axis axis, Column column, int row) {
        if (column.isMissing(row)) {
            return axis.mean();
        }
        Integer label = axis.label();
        return label == null
                ? ((Column.Quantity) column).number(row)
                : ((Column.Nominal) column).code(row) == label ? 1 : 0;
    }

    /** The point of one row of the {@link #columns}. */
    public double[] place(List<Column> columns, int row) {
        double[] point = new double[axes.size()];
        for (int index = 0; index < point.length; index++) {
            Axis axis = axes.get(index);
            double coordinate = (value(axis, columns.get(fieldOfAxis[index]), row) - origin(axis)) / axis.scale();
            // Adding 0 makes -0.0 equal to 0.0.
            point[index] = Math.max(-FARTHEST, Math.min(FARTHEST, coordinate)) + 0.0;
        }
        return point;
    }

    /** A coordinate in its column's own units. */
    public double restore(int axis, double coordinate) {
        return origin(axes.get(axis)) + coordinate * axes.get(axis).scale();
    }

    /** Values that are not scaled are not moved either, which keeps their differences exact. */
    private static double origin(Axis axis) {
        return axis.scale() == 1 && axis.deviation() > 0 ? 0 : axis.mean();
    }

    /** The squared distance between two points. */
    public static double square(double[] one, double[] other) {
        double sum = 0;
        for (int axis = 0; axis < one.length; axis++) {
            double difference = one[axis] - other[axis];
            sum += difference * difference;
        }
        return sum;
    }
}
