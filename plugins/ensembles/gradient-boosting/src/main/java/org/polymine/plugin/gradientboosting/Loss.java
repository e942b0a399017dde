package org.polymine.plugin.gradientboosting;

import org.polymine.api.Doubles;
import org.polymine.api.Link;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.TrainingSet;

/** What boosting lowers, and how its scores become a forest's outputs. */
sealed interface Loss permits SquaredError, LogLoss {
    static Loss of(TrainingSet data) {
        Sample all = Sample.of(data, data.weights());
        return all.estimate != null ? new SquaredError(data, all.estimate.mean()) : new LogLoss(data, all.labelWeights);
    }

    /** How many scores a row has, and so how many trees a round. */
    int scores();

    double start(int score);

    /** The output to which a score is added. */
    int output(int score);

    /** The forest's start, for each output. */
    Doubles starts();

    Link link();

    /** A row's target, as {@link #measure} reads it. */
    double target(int row);

    /** The weighted sum of the losses of a range of rows. It also brings their falls and curvatures up to date. */
    double measure(Scored rows, int from, int to);
}
