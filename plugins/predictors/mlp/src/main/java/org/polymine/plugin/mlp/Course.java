package org.polymine.plugin.mlp;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.polymine.api.Context;
import org.polymine.api.Report;
import org.polymine.kernels.features.Folds;
import org.polymine.kernels.words.Sheet;

/** One training from random weights. Where rows are held out, it keeps the weights of the epoch that did best on them. */
final class Course {
    private static final int BATCHES = 16;
    private static final int LARGEST_BATCH = 128;

    /** A smaller share of the held-out loss is no gain. */
    private static final double LEAST_GAIN = 1e-3;

    /** After this many steps they are half as long, so that the noise of the batches dies down. */
    private static final double HALVING_STEPS = 4000;

    private final Lesson lesson;
    private final int[] rows;
    private final int[] held;
    private final Mlp.Params params;
    private final Context context;
    private final Sheet history = new Sheet().whole("epoch").number("training_loss", "held_out_loss");
    private int bestEpoch;

    Course(Lesson lesson, int[] rows, int[] held, Mlp.Params params, Context context) {
        this.lesson = lesson;
        this.rows = rows.clone();
        this.held = held;
        this.params = params;
        this.context = context;
    }

    Perceptron run(int epochs) {
        RandomGenerator random = context.random(1);
        Perceptron network =
                Perceptron.random(lesson.design.width(), params.hidden(), params.layers(), lesson.outputs(), random);
        double weight = lesson.weight(rows);
        Adam adam = new Adam(network, params.decay() / weight);
        double[][][] gradient = network.zeros();
        int batches =
                Math.max(Math.min(BATCHES, (rows.length + 3) / 4), (rows.length + LARGEST_BATCH - 1) / LARGEST_BATCH);
        Perceptron best = network;
        double leastLoss = Double.POSITIVE_INFINITY;
        for (int epoch = 1; epoch <= epochs && (held.length == 0 || epoch - bestEpoch <= params.patience()); epoch++) {
            Folds.shuffle(rows, random);
            double loss = 0;
            for (int batch = 0; batch < batches; batch++) {
                context.checkCancelled();
                for (int at = batch; at < rows.length; at += batches) {
                    loss += network.learn(lesson, rows[at], gradient);
                }
                adam.step(
                        gradient,
                        batches / weight,
                        params.learningRate() / (1 + (epoch - 1.0) * batches / HALVING_STEPS));
            }
            double heldLoss = heldLoss(network);
            history.add(epoch, loss / weight, heldLoss);
            if (held.length == 0) {
                bestEpoch = epoch;
            } else if (heldLoss < leastLoss * (1 - LEAST_GAIN)) {
                bestEpoch = epoch;
                leastLoss = heldLoss;
                best = new Perceptron(network.mapped(double[]::clone));
            }
        }
        return best;
    }

    /** NaN where no rows are held out. */
    private double heldLoss(Perceptron network) {
        return Arrays.stream(held)
                        .mapToDouble(row -> lesson.loss(row, network.forward(lesson.design, row)))
                        .sum()
                / lesson.weight(held);
    }

    int bestEpoch() {
        return bestEpoch;
    }

    Report history() {
        return history.report();
    }
}
