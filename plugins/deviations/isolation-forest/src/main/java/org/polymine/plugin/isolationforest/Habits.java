package org.polymine.plugin.isolationforest;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.kernels.deviations.Remarks;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.stored.Packer;

/** What is usual in each column: the range of the middle nine in ten of its numbers, or how common each label is. */
final class Habits {
    private static final double TAIL = 0.05;

    private final Space space;

    /** By axis, in its own units. */
    private final double[] lows;

    private final double[] highs;

    Habits(Space space, double[] lows, double[] highs) {
        this.space = space;
        this.lows = lows;
        this.highs = highs;
    }

    /** Takes each axis's coordinates in a sample, ascending. */
    static Habits of(Space space, double[][] ascending) {
        Habits habits = new Habits(space, new double[ascending.length], new double[ascending.length]);
        for (int axis = 0; axis < ascending.length; axis++) {
            double[] values = ascending[axis];
            int tail = (int) (TAIL * values.length);
            habits.lows[axis] = habits.restored(axis, values[tail]);
            habits.highs[axis] = habits.restored(axis, values[values.length - 1 - tail]);
        }
        return habits;
    }

    /** Scaling and scaling back would leave a 0 as 1e-17. */
    private double restored(int axis, double coordinate) {
        double value = space.restore(axis, coordinate);
        return Math.abs(value) < 1e-12 * space.axes().get(axis).scale() ? 0 : value;
    }

    Packer pack(Packer packer) {
        return packer.numbers(lows).numbers(highs);
    }

    /** A row's value in one of the space's fields, beside what is usual. */
    String describe(int field, Column column, int row) {
        int[] axes = space.axesOf(field);
        Field named = space.fields().get(field);
        String stated = Remarks.state(named, column, row);
        if (column instanceof Column.Quantity numbers) {
            double value = numbers.number(row);
            String low = Remarks.usual(named, lows[axes[0]], value);
            String high = Remarks.usual(named, highs[axes[0]], value);
            boolean usualAlone = value > lows[axes[0]] && value < highs[axes[0]];
            return stated + "; usually " + (low.equals(high) ? low : low + " to " + high)
                    + (usualAlone ? ", but seldom this with the row's other values" : "");
        }
        if (column.isMissing(row)) {
            return stated;
        }
        return Arrays.stream(axes)
                .mapToObj(space.axes()::get)
                .filter(axis -> Space.value(axis, column, row) == 1)
                .findFirst()
                .map(axis -> stated + ", as in " + percent(axis) + "% of rows")
                .orElse(stated + ", which is rare");
    }

    private static String percent(Axis axis) {
        return new BigDecimal(100 * axis.mean(), new MathContext(2))
                .stripTrailingZeros()
                .toPlainString();
    }
}
