package org.polymine.plugin.naivebayes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Doubles;
import org.polymine.api.Ints;
import org.polymine.api.Network;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.words.Sheet;

/** Gathers the terms of each class's log likelihood, and the table that shows them. */
final class Evidence {
    private static final int MAX_TERMS = 2_000_000;

    private final Training data;
    private final List<Network.Feature> features = new ArrayList<>();
    private final List<List<Summand>> sums;
    private final Sheet sheet =
            new Sheet().text("column", "value", "class").number("count", "probability", "mean", "deviation");
    private int terms;

    private record Summand(int feature, double weight) {}

    Evidence(Training data) {
        this.data = data;
        this.sums = Stream.<List<Summand>>generate(ArrayList::new)
                .limit(data.classCount())
                .toList();
    }

    /** Refuses before the counts of a column would make the model too large. */
    void reserve(int input, int termsOfEachClass) {
        if (terms + (long) termsOfEachClass * data.classCount() > MAX_TERMS) {
            throw new RefusedException("With '" + data.inputs().get(input).name()
                    + "', naive-bayes would need more than 2,000,000 probabilities, one for each category and class."
                    + " Group rare categories, or give some columns the role ignore.");
        }
        terms += termsOfEachClass * data.classCount();
    }

    /** Returns the feature's position. */
    int feature(Network.Feature feature) {
        features.add(feature);
        return features.size() - 1;
    }

    void weigh(int ofClass, int feature, double weight) {
        sums.get(ofClass).add(new Summand(feature, weight));
    }

    void showFrequency(int input, @Nullable String value, int ofClass, double count, double probability) {
        sheet.add(
                data.inputs().get(input).name(),
                value,
                data.className(ofClass),
                count,
                probability,
                Double.NaN,
                Double.NaN);
    }

    void showDensity(int input, int ofClass, double count, double mean, double deviation) {
        sheet.add(data.inputs().get(input).name(), null, data.className(ofClass), count, Double.NaN, mean, deviation);
    }

    Report report() {
        return sheet.report();
    }

    Network network() {
        double[] weights = data.classWeights();
        double total = data.totalWeight();
        return data.network(
                features,
                List.of(),
                IntStream.range(0, weights.length)
                        .mapToObj(ofClass -> unit(Math.log(weights[ofClass]) - Math.log(total), sums.get(ofClass)))
                        .toList());
    }

    private static Network.Unit unit(double logPrior, List<Summand> sum) {
        return new Network.Unit(
                logPrior,
                Ints.of(sum.stream().mapToInt(Summand::feature).toArray()),
                Doubles.of(sum.stream().mapToDouble(Summand::weight).toArray()));
    }
}
