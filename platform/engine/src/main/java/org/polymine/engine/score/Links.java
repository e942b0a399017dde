package org.polymine.engine.score;

import org.polymine.api.Link;
import org.polymine.api.Predictive;
import org.polymine.api.RefusedException;

/** Turns sums into outputs. */
final class Links {
    private Links() {}

    /** Changes the sums, of which there is a row for each output, and returns them. */
    static double[][] apply(Link link, Predictive model, double[][] sums) {
        for (int row = 0; row < sums[0].length; row++) {
            if (link == Link.SOFTMAX) {
                exponentiate(sums, row);
            }
            if (model.predictsClasses()) {
                scaleToOne(sums, row);
            }
            if (!Double.isFinite(sums[0][row])) {
                throw new RefusedException("A row's values are so far from those of training that the model's"
                        + " arithmetic overflows. Check their units.");
            }
        }
        return sums;
    }

    private static void exponentiate(double[][] sums, int row) {
        double greatest = Double.NEGATIVE_INFINITY;
        for (double[] output : sums) {
            greatest = Math.max(greatest, output[row]);
        }
        for (double[] output : sums) {
            output[row] = Math.exp(output[row] - greatest);
        }
    }

    static void scaleToOne(double[][] shares, int row) {
        double total = 0;
        for (double[] output : shares) {
            total += output[row];
        }
        for (double[] output : shares) {
            output[row] /= total;
        }
    }
}
