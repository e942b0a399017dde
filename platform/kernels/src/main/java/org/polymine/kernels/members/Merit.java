package org.polymine.kernels.members;

import java.util.function.IntPredicate;
import org.polymine.api.Context;
import org.polymine.kernels.features.Training;

/** Judges outputs for the training rows, which are held as {@link Context#predict} gives them. */
public final class Merit {
    /** The platform's own margin, so that a member is judged by the class that it votes for. */
    private static final double TIE = 1e-12;

    private Merit() {}

    /** The position of a row's likeliest label, the earlier of equals. */
    public static int predicted(double[][] outputs, int row) {
        int best = 0;
        for (int label = 1; label < outputs.length; label++) {
            best = outputs[label][row] > outputs[best][row] + TIE ? label : best;
        }
        return best;
    }

    public static boolean isRight(Training data, double[][] outputs, int row) {
        return predicted(outputs, row) == data.label(data.classes()[row]);
    }

    public static String name(Training data) {
        return data.hasClasses() ? "accuracy" : "rmse";
    }

    /** The weighted accuracy, or root mean squared error, over some rows; NaN if there are none. */
    public static double of(Training data, double[][] outputs, IntPredicate counted) {
        double sum = 0;
        double weight = 0;
        for (int row = 0; row < data.rows(); row++) {
            if (counted.test(row)) {
                double own = data.hasClasses()
                        ? (isRight(data, outputs, row) ? 1 : 0)
                        : Math.pow(outputs[0][row] - data.numbers()[row], 2);
                sum += data.weights()[row] * own;
                weight += data.weights()[row];
            }
        }
        return data.hasClasses() ? sum / weight : Math.sqrt(sum / weight);
    }
}
