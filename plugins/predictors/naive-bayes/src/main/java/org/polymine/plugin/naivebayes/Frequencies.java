package org.polymine.plugin.naivebayes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.Network;
import org.polymine.api.RefusedException;
import org.polymine.kernels.features.Training;

/** Smoothed shares within each class: of a column's categories, or of the words that all columns of counts stand for. */
final class Frequencies {
    private final Training data;
    private final double smoothing;
    private final Evidence evidence;
    private final List<Tally> words = new ArrayList<>();

    /** One category or word, and how often each class has it. */
    private record Tally(int input, @Nullable String value, Network.Feature feature, Doubles counts) {}

    Frequencies(Training data, double smoothing, Evidence evidence) {
        this.data = data;
        this.smoothing = smoothing;
        this.evidence = evidence;
    }

    /** A label with no rows gets no feature, and so drops out as any unseen value does. */
    void addCategories(int input) {
        double[] totals = data.labelWeights(input);
        int[] seen = IntStream.range(0, totals.length)
                .filter(label -> totals[label] > 0)
                .toArray();
        evidence.reserve(input, seen.length);
        Column.Nominal codes = (Column.Nominal) data.column(input);
        double[][] counts = new double[seen.length][data.classCount()];
        for (int row = 0; row < data.rows(); row++) {
            if (!codes.isMissing(row)) {
                counts[Arrays.binarySearch(seen, codes.code(row))][data.classes()[row]] += data.weights()[row];
            }
        }
        List<String> labels = data.inputs().get(input).labels();
        add(IntStream.range(0, seen.length)
                .mapToObj(at -> new Tally(
                        input, labels.get(seen[at]), new Network.Indicator(input, seen[at], 0), Doubles.of(counts[at])))
                .toList());
    }

    /** Returns whether any row has the word; if none has, it is no part of the vocabulary. */
    boolean countWord(int input) {
        Column.Numeric values = data.column(input) instanceof Column.Numeric numbers
                ? numbers
                : new Column.Numeric(((Column.Quantity) data.column(input)).toDoubles());
        double[] counts = new double[data.classCount()];
        for (int at = 0; at < values.stored(); at++) {
            int row = values.storedRow(at);
            double count = values.storedValue(at);
            if (count < 0 || count > 1e100) {
                throw new RefusedException("With numbers=multinomial every number is a count, but '"
                        + data.inputs().get(input).name() + "' holds " + count
                        + ". Set numbers=gaussian, or give the column the role ignore.");
            } else if (count > 0) {
                counts[data.classes()[row]] += count * data.weights()[row];
            }
        }
        if (Arrays.stream(counts).allMatch(count -> count == 0)) {
            return false;
        }
        evidence.reserve(input, 1);
        words.add(new Tally(input, null, new Network.Scaled(input, 0, 1, 0), Doubles.of(counts)));
        return true;
    }

    /** Call it once all words are counted. */
    void addWords() {
        add(words);
    }

    private void add(List<Tally> alternatives) {
        double[] totals = new double[data.classCount()];
        Arrays.setAll(
                totals,
                ofClass -> alternatives.stream()
                        .mapToDouble(tally -> tally.counts().get(ofClass) + smoothing)
                        .sum());
        for (Tally tally : alternatives) {
            int feature = evidence.feature(tally.feature());
            for (int ofClass = 0; ofClass < totals.length; ofClass++) {
                double count = tally.counts().get(ofClass);
                double probability = (count + smoothing) / totals[ofClass];
                evidence.weigh(ofClass, feature, Math.log(probability));
                evidence.showFrequency(tally.input(), tally.value(), ofClass, count, probability);
            }
        }
    }
}
