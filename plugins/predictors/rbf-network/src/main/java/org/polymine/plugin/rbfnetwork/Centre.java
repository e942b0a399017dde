package org.polymine.plugin.rbfnetwork;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Report;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Term;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.words.Sheet;

/** A point among a design's rows, with the class that it was found in and the weight of the rows that are nearest to it. */
final class Centre {
    private static final int TRAITS = 3;

    private final double[] point;
    private final double squaredLength;
    private final @Nullable String ofClass;
    private final double weight;

    Centre(double[] point, @Nullable String ofClass, double weight) {
        this.point = point;
        this.ofClass = ofClass;
        this.weight = weight;
        squaredLength = Arrays.stream(point).map(value -> value * value).sum();
    }

    /** Not to be changed. */
    double[] point() {
        return point;
    }

    /** The squared distance to a row, given that row's squared length. What is only rounding counts as 0. */
    double distance(Design design, int row, double rowLength) {
        double squared = squaredLength + rowLength - 2 * design.dot(row, point);
        return squared > 1e-12 * rowLength ? squared : 0;
    }

    /** Each centre, with the terms in which it is furthest from the mean of all rows. */
    static Report describe(List<Centre> centres, Terms terms, Design design) {
        double[] sums = design.sum(terms.data().weights());
        Sheet sheet = new Sheet().whole("centre").text("class").number("rows").text("traits");
        for (int index = 0; index < centres.size(); index++) {
            Centre centre = centres.get(index);
            IntToDoubleFunction excess = term -> centre.point[term] - sums[term] / sums[0];
            String traits = IntStream.range(1, terms.size())
                    .filter(term -> terms.get(term) instanceof Term.Power
                            ? Math.abs(excess.applyAsDouble(term)) > 0.25
                            : excess.applyAsDouble(term) > 0.25)
                    .boxed()
                    .sorted(Comparator.comparingDouble(term -> -Math.abs(excess.applyAsDouble(term))))
                    .limit(TRAITS)
                    .map(term -> (terms.get(term) instanceof Term.Power
                                    ? (excess.applyAsDouble(term) > 0 ? "high " : "low ")
                                    : "")
                            + terms.name(term))
                    .collect(joining(", "));
            sheet.add(index + 1, centre.ofClass, centre.weight, traits);
        }
        return sheet.report();
    }
}
