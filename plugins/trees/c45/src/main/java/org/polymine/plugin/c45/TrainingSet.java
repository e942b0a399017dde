package org.polymine.plugin.c45;

import java.util.Arrays;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Table;

/**
 * The input, coded for counting. Every weight, and every part of one, is a multiple of a power of two so small that it
 * is lost in rounding, yet large enough that all sums of weights are exact. So no sum depends on the order of the rows,
 * and what is left after a subtraction is never a rounding error.
 */
final class TrainingSet {
    /** Two bits fewer than a double has, since the rounded parts of a weight may add up to more than the whole. */
    private static final int WEIGHT_BITS = 50;

    private final List<Attribute> attributes;
    private final Field target;
    private final int[] classes;
    private final double[] weights;
    private final double weightStep;

    private TrainingSet(List<Attribute> attributes, Field target, int[] classes, double[] weights) {
        this.attributes = attributes;
        this.target = target;
        this.classes = classes;
        this.weights = weights;
        double mostInAll = Arrays.stream(weights).max().orElseThrow() * weights.length;
        weightStep = Math.scalb(1.0, Math.getExponent(mostInAll) - WEIGHT_BITS);
        Arrays.setAll(weights, row -> rounded(weights[row]));
    }

    static TrainingSet of(Table input, Context context) {
        List<Field> inputs = input.schema().withRole(Role.INPUT);
        Field target = input.schema().withRole(Role.TARGET).get(0);
        List<Attribute> attributes = context.parallel(inputs.size(), index -> {
            context.checkCancelled();
            return Attribute.of(
                    inputs.get(index), input.column(inputs.get(index).name()));
        });
        return new TrainingSet(attributes, target, input.nominal(target.name()).toArray(), input.weights());
    }

    List<Attribute> attributes() {
        return attributes;
    }

    Field target() {
        return target;
    }

    int classCount() {
        return target.labels().size();
    }

    int classOf(int row) {
        return classes[row];
    }

    double rounded(double weight) {
        return Math.rint(weight / weightStep) * weightStep;
    }

    Cases allCases() {
        int[] rows = new int[weights.length];
        Arrays.setAll(rows, row -> row);
        return new Cases(rows, weights.clone(), 0, rows.length);
    }
}
