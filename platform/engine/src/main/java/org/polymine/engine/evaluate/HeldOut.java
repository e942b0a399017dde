package org.polymine.engine.evaluate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.engine.score.Predictions;

/** Predictions for held-out rows beside their true classes, and the measures that follow. Undefined measures are NaN. */
final class HeldOut {
    private final List<String> classes;
    private final int[] actual;
    private final double[] weights;
    private final Predictions predictions;
    /** Only the pairs that occur, since there may be a thousand classes and as many folds. */
    private final Map<Integer, Double> confusion = new HashMap<>();

    private final double[] actualTotals;
    private final double[] predictedTotals;
    private final double total;

    /** The true classes are codes into the predictions' classes. */
    HeldOut(int[] actual, double[] weights, Predictions predictions) {
        this.classes = predictions.classes();
        this.actual = actual;
        this.weights = weights;
        this.predictions = predictions;
        this.actualTotals = new double[classes.size()];
        this.predictedTotals = new double[classes.size()];
        for (int row = 0; row < actual.length; row++) {
            int predicted = predictions.predicted(row);
            confusion.merge(actual[row] * classes.size() + predicted, weights[row], Double::sum);
            actualTotals[actual[row]] += weights[row];
            predictedTotals[predicted] += weights[row];
        }
        this.total = sumOverClasses(label -> actualTotals[label]);
    }

    /** All rows of several folds, one fold after another. */
    static HeldOut pooled(List<HeldOut> folds) {
        List<String> classes = folds.get(0).classes;
        double[][] byClass = new double[classes.size()][];
        Arrays.setAll(
                byClass,
                label -> folds.stream()
                        .flatMapToDouble(fold -> IntStream.range(0, fold.rows())
                                .mapToDouble(row -> fold.predictions.probability(row, label)))
                        .toArray());
        return new HeldOut(
                folds.stream().flatMapToInt(fold -> Arrays.stream(fold.actual)).toArray(),
                folds.stream()
                        .flatMapToDouble(fold -> Arrays.stream(fold.weights))
                        .toArray(),
                new Predictions(classes, byClass));
    }

    Predictions predictions() {
        return predictions;
    }

    Column.Nominal actual() {
        return new Column.Nominal(actual);
    }

    int rows() {
        return actual.length;
    }

    double weight() {
        return total;
    }

    double weight(int label) {
        return actualTotals[label];
    }

    double count(int actualLabel, int predictedLabel) {
        return confusion.getOrDefault(actualLabel * classes.size() + predictedLabel, 0.0);
    }

    double accuracy() {
        return sumOverClasses(label -> count(label, label)) / total;
    }

    /** Cohen's agreement beyond chance. */
    double kappa() {
        double chance = sumOverClasses(label -> actualTotals[label] * predictedTotals[label]) / (total * total);
        return (accuracy() - chance) / (1 - chance);
    }

    double precision(int label) {
        return count(label, label) / predictedTotals[label];
    }

    double recall(int label) {
        return count(label, label) / actualTotals[label];
    }

    double f1(int label) {
        return 2 * count(label, label) / (actualTotals[label] + predictedTotals[label]);
    }

    /** Each class's AUC against the rest, averaged by the classes' weights. With two classes, both are the same. */
    double auc() {
        return sumOverClasses(label -> actualTotals[label] > 0 ? auc(label) * actualTotals[label] : 0) / total;
    }

    /** The chance that a row of the class scores higher than a row of another, with ties counting half. */
    double auc(int label) {
        double[] scores = IntStream.range(0, rows())
                .mapToDouble(row -> predictions.probability(row, label))
                .toArray();
        double[] sorted = scores.clone();
        Arrays.sort(sorted);
        // Equal scores find the same place, whichever of their copies it is.
        double[] positives = new double[rows()];
        double[] negatives = new double[rows()];
        for (int row = 0; row < scores.length; row++) {
            double[] side = actual[row] == label ? positives : negatives;
            side[Arrays.binarySearch(sorted, scores[row])] += weights[row];
        }
        double negativesBelow = 0;
        double pairsWon = 0;
        for (int place = 0; place < sorted.length; place++) {
            pairsWon += positives[place] * (negativesBelow + negatives[place] / 2);
            negativesBelow += negatives[place];
        }
        return pairsWon / (actualTotals[label] * negativesBelow);
    }

    private double sumOverClasses(IntToDoubleFunction term) {
        return IntStream.range(0, classes.size()).mapToDouble(term).sum();
    }
}
