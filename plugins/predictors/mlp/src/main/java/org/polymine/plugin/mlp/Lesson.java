package org.polymine.plugin.mlp;

import java.util.Arrays;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Training;

/** The rows to be learned, and their loss: the log loss of classes, or half the squared error of a standardised number. */
final class Lesson {
    final Training data;
    final Design design;
    private final double[] numbers;

    Lesson(Training data, Design design) {
        this.data = data;
        this.design = design;
        numbers = data.hasClasses() ? new double[0] : data.standardNumbers();
    }

    int outputs() {
        return data.hasClasses() ? data.classCount() : 1;
    }

    double weight(int[] rows) {
        return Arrays.stream(rows).mapToDouble(row -> data.weights()[row]).sum();
    }

    /** Returns a row's weighted loss, and turns the sums of the last layer into its derivatives. */
    double loss(int row, double[] sums) {
        double weight = data.weights()[row];
        if (!data.hasClasses()) {
            double error = sums[0] - numbers[row];
            sums[0] = weight * error;
            return weight * error * error / 2;
        }
        int actual = data.classes()[row];
        double greatest = sums[0];
        for (double sum : sums) {
            greatest = Math.max(greatest, sum);
        }
        double shortfall = greatest - sums[actual];
        double total = 0;
        for (int output = 0; output < sums.length; output++) {
            sums[output] = Math.exp(sums[output] - greatest);
            total += sums[output];
        }
        for (int output = 0; output < sums.length; output++) {
            sums[output] = weight * (sums[output] / total - (output == actual ? 1 : 0));
        }
        return weight * (shortfall + Math.log(total));
    }
}
