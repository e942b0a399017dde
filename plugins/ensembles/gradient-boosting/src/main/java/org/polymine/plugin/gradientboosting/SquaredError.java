package org.polymine.plugin.gradientboosting;

import org.polymine.api.Doubles;
import org.polymine.api.Link;
import org.polymine.kernels.trees.TrainingSet;

/** The loss of a numeric target. Its slopes are those of half the square, so that a leaf's step is its mean error. */
record SquaredError(TrainingSet data, double mean) implements Loss {
    @Override
    public int scores() {
        return 1;
    }

    /** Targets are measured from their mean, so that a large one costs no precision. */
    @Override
    public double start(int score) {
        return 0;
    }

    @Override
    public int output(int score) {
        return 0;
    }

    @Override
    public Doubles starts() {
        return Doubles.of(mean);
    }

    @Override
    public Link link() {
        return Link.IDENTITY;
    }

    @Override
    public double target(int row) {
        return data.number(row) - mean;
    }

    @Override
    public double measure(Scored rows, int from, int to) {
        double loss = 0;
        for (int i = from; i < to; i++) {
            double error = rows.targets[i] - rows.scores[0][i];
            rows.falls[0][i] = rows.weights[i] * error;
            rows.curvatures[0][i] = rows.weights[i];
            loss += rows.falls[0][i] * error;
        }
        return loss;
    }
}
