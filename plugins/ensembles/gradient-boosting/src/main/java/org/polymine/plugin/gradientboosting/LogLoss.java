package org.polymine.plugin.gradientboosting;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Doubles;
import org.polymine.api.Link;
import org.polymine.api.RefusedException;
import org.polymine.kernels.trees.TrainingSet;

/** The loss of classes. Two classes share one score, the log odds of the second; more have one each. */
final class LogLoss implements Loss {
    /** Far enough below any score to give a probability of exactly 0. */
    private static final double NEVER = -1e9;

    /** With their slopes and curvatures, these take 2.4 gigabytes. */
    private static final long MOST_SCORES = 100_000_000;

    /** Keeps a row that is surely wrong from making the loss infinite. */
    private static final double LEAST_PROBABILITY = 1e-100;

    private final TrainingSet data;

    /** The labels that have rows. */
    private final int[] labels;

    private final double[] logShares;

    LogLoss(TrainingSet data, double[] labelWeights) {
        this.data = data;
        labels = IntStream.range(0, labelWeights.length)
                .filter(label -> labelWeights[label] > 0)
                .toArray();
        logShares = Arrays.stream(labels)
                .mapToDouble(label -> Math.log(labelWeights[label] / data.totalWeight()))
                .toArray();
        if ((long) scores() * data.rows() > MOST_SCORES) {
            throw new RefusedException(
                    "gradient-boosting keeps a score for each of " + data.rows() + " rows and " + labels.length
                            + " classes, and the limit is 100 million. Use a sample of the rows, fewer classes, or random-forest.");
        }
    }

    @Override
    public int scores() {
        return labels.length > 2 ? labels.length : labels.length - 1;
    }

    @Override
    public double start(int score) {
        return labels.length == 2 ? logShares[1] - logShares[0] : logShares[score];
    }

    @Override
    public int output(int score) {
        return labels[labels.length == 2 ? 1 : score];
    }

    @Override
    public Doubles starts() {
        double[] starts = new double[data.classCount()];
        Arrays.fill(starts, NEVER);
        for (int present = 0; present < labels.length; present++) {
            starts[labels[present]] = logShares[present];
        }
        return Doubles.of(starts);
    }

    @Override
    public Link link() {
        return Link.SOFTMAX;
    }

    @Override
    public double target(int row) {
        return Arrays.binarySearch(labels, data.classOf(row));
    }

    @Override
    public double measure(Scored rows, int from, int to) {
        return labels.length == 1 ? 0 : labels.length == 2 ? ofTwo(rows, from, to) : ofMany(rows, from, to);
    }

    private static double ofTwo(Scored rows, int from, int to) {
        double[] scores = rows.scores[0];
        double[] falls = rows.falls[0];
        double[] curvatures = rows.curvatures[0];
        Surprise surprise = new Surprise();
        for (int i = from; i < to; i++) {
            double sign = 2 * rows.targets[i] - 1;
            double right = 1 / (1 + Math.exp(-sign * scores[i]));
            double wrong = rows.weights[i] * (1 - right);
            falls[i] = sign * wrong;
            curvatures[i] = right * wrong;
            surprise.add(right, rows.weights[i]);
        }
        return surprise.total();
    }

    private static double ofMany(Scored rows, int from, int to) {
        double[] shares = new double[rows.scores.length];
        // Friedman's factor, since all classes step at once.
        double factor = shares.length / (shares.length - 1.0);
        Surprise surprise = new Surprise();
        for (int i = from; i < to; i++) {
            double greatest = Double.NEGATIVE_INFINITY;
            for (double[] scores : rows.scores) {
                greatest = Math.max(greatest, scores[i]);
            }
            double sum = 0;
            for (int score = 0; score < shares.length; score++) {
                shares[score] = Math.exp(rows.scores[score][i] - greatest);
                sum += shares[score];
            }
            int actual = (int) rows.targets[i];
            for (int score = 0; score < shares.length; score++) {
                double share = shares[score] / sum;
                rows.falls[score][i] = rows.weights[i] * ((score == actual ? 1 : 0) - share);
                rows.curvatures[score][i] = rows.weights[i] * factor * share * (1 - share);
            }
            surprise.add(shares[actual] / sum, rows.weights[i]);
        }
        return surprise.total();
    }

    /** Adds up -weight x log(probability), with one logarithm for the product of a run of rows of equal weight. */
    private static final class Surprise {
        private double sum;
        private double product = 1;
        private double runWeight;

        void add(double probability, double weight) {
            if (weight != runWeight || product < LEAST_PROBABILITY) {
                sum = total();
                product = 1;
                runWeight = weight;
            }
            product *= probability > LEAST_PROBABILITY ? probability : LEAST_PROBABILITY;
        }

        double total() {
            return sum - runWeight * Math.log(product);
        }
    }
}
