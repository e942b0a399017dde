package org.polymine.plugin.bayesianmixture;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.kernels.space.Space;

/** The columns that a mixture models: the numbers that vary, and the categories. */
final class Attributes {
    final Space space;

    /** The axis of each column of numbers. */
    final int[] numbers;

    /** For each column of categories, the axes of its labels. Those labels that have none share one further slot. */
    final int[][] categories;

    Attributes(Space space) {
        this.space = space;
        List<Axis> axes = space.axes();
        numbers = IntStream.range(0, axes.size())
                .filter(axis -> axes.get(axis).label() == null && axes.get(axis).deviation() > 0)
                .toArray();
        categories = IntStream.range(0, space.fields().size())
                .filter(field -> !space.fields().get(field).type().isQuantity())
                .mapToObj(space::axesOf)
                .filter(own -> axes.get(own[0]).deviation() > 0)
                .toArray(int[][]::new);
    }

    Axis number(int index) {
        return space.axes().get(numbers[index]);
    }

    Field category(int index) {
        return space.axes().get(categories[index][0]).field();
    }

    int slots(int category) {
        double covered = Arrays.stream(categories[category])
                .mapToDouble(axis -> space.axes().get(axis).mean())
                .sum();
        return categories[category].length + (covered < 1 - 1e-12 ? 1 : 0);
    }

    /** A label that no training row had gets no slot, and so counts as missing, unless rare labels share one. */
    int[] slotsOfLabels(int category) {
        int[] own = categories[category];
        int[] slots = new int[category(category).labels().size()];
        Arrays.fill(slots, slots(category) > own.length ? own.length : Column.Nominal.MISSING);
        for (int slot = 0; slot < own.length; slot++) {
            slots[requireNonNull(space.axes().get(own[slot]).label())] = slot;
        }
        return slots;
    }

    /** A class's expected place in the space. */
    double[] centre(Kind kind) {
        double[] centre = new double[space.axes().size()];
        for (int index = 0; index < numbers.length; index++) {
            Axis axis = number(index);
            centre[numbers[index]] = kind.mean[index] + (axis.mean() - space.restore(numbers[index], 0)) / axis.scale();
        }
        for (int category = 0; category < categories.length; category++) {
            for (int slot = 0; slot < categories[category].length; slot++) {
                centre[categories[category][slot]] = Math.exp(kind.logChances[category][slot]);
            }
        }
        return centre;
    }
}
