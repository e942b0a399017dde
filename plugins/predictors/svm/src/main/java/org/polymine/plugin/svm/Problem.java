package org.polymine.plugin.svm;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.kernels.features.Training;

/**
 * The dual problem of one machine, in a form that serves classes and numbers alike: give each row a multiplier
 * {@code b} within its bounds, to maximise {@code targets.b - epsilon |b| - b'Kb / 2}.
 */
final class Problem {

    /** Positions among the training rows. The other arrays follow this one. */
    final int[] rows;

    final double[] targets;
    final double[] lower;
    final double[] upper;
    final double epsilon;

    private Problem(int[] rows, double[] targets, double[] lower, double[] upper, double epsilon) {
        this.rows = rows;
        this.targets = targets;
        this.lower = lower;
        this.upper = upper;
        this.epsilon = epsilon;
    }

    /** Rows of the class {@code positive} against the others among these. */
    static Problem classification(Training data, int[] rows, int positive, double cost) {
        double[] signs = Arrays.stream(rows)
                .mapToDouble(row -> data.classes()[row] == positive ? 1 : -1)
                .toArray();
        double unitCost = cost / data.excessWeight();
        double[] reach = IntStream.range(0, rows.length)
                .mapToDouble(at -> signs[at] * unitCost * data.weights()[rows[at]])
                .toArray();
        return new Problem(
                rows,
                signs,
                Arrays.stream(reach).map(end -> Math.min(end, 0)).toArray(),
                Arrays.stream(reach).map(end -> Math.max(end, 0)).toArray(),
                0);
    }

    static Problem regression(Training data, double cost, double epsilon) {
        double unitCost = cost / data.excessWeight();
        double[] upper =
                Arrays.stream(data.weights()).map(weight -> unitCost * weight).toArray();
        return new Problem(
                IntStream.range(0, data.rows()).toArray(),
                data.standardNumbers(),
                Arrays.stream(upper).map(end -> -end).toArray(),
                upper,
                epsilon);
    }

    int size() {
        return rows.length;
    }

    /** The objective's slope as a multiplier rises, given the row's error; minus infinity where it cannot. */
    double rising(int at, double multiplier, double error) {
        return multiplier >= upper[at] ? Double.NEGATIVE_INFINITY : error - (multiplier >= 0 ? epsilon : -epsilon);
    }

    /** The slope on the side below a multiplier; infinity where it cannot fall. */
    double falling(int at, double multiplier, double error) {
        return multiplier <= lower[at] ? Double.POSITIVE_INFINITY : error + (multiplier <= 0 ? epsilon : -epsilon);
    }

    /** What a row's error costs in the primal problem. */
    double loss(int at, double error) {
        return upper[at] * Math.max(0, error - epsilon) + lower[at] * Math.min(0, error + epsilon);
    }
}
