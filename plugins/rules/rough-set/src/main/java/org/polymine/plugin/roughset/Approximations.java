package org.polymine.plugin.roughset;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.polymine.api.Report;
import org.polymine.kernels.rules.TrainingRows;
import org.polymine.kernels.words.Listing;

/** The rows that are certainly of each class, and those that possibly are. */
final class Approximations {
    private final TrainingRows data;
    private final Granules granules;
    private final double[] actual;
    private final double[] lower;
    private final double[] upper;

    Approximations(TrainingRows data, Granules granules) {
        this.data = data;
        this.granules = granules;
        actual = new double[data.classCount()];
        lower = new double[data.classCount()];
        upper = new double[data.classCount()];
        for (int row = 0; row < data.size(); row++) {
            actual[data.classOf(row)] += data.givenWeight(row);
            lower[data.classOf(row)] += verdict(row).isCertain() ? data.givenWeight(row) : 0;
            for (int label : verdict(row).classes()) {
                upper[label] += data.givenWeight(row);
            }
        }
    }

    private Granules.Verdict verdict(int row) {
        return granules.verdict(granules.ofRow(row));
    }

    /** Pawlak's degree of dependency: the share of the rows in some lower approximation. */
    double dependency() {
        return Arrays.stream(lower).sum() / Arrays.stream(actual).sum();
    }

    Report byClass() {
        return new Listing<>(IntStream.range(0, actual.length)
                        .filter(label -> actual[label] > 0)
                        .boxed()
                        .toList())
                .text("class", data.target().labels()::get)
                .number("weight", label -> actual[label])
                .number("lower", label -> lower[label])
                .number("upper", label -> upper[label])
                .number("boundary", label -> upper[label] - lower[label])
                .number("accuracy", label -> lower[label] / upper[label])
                .report();
    }

    Report byRow() {
        List<String> labels = data.target().labels();
        Map<Granules.Verdict, String> spelled = new HashMap<>();
        return Listing.ofPositions(data.size())
                .whole("row", row -> row + 1L)
                .text("class", row -> labels.get(data.classOf(row)))
                .whole("granule", row -> granules.ofRow(row) + 1L)
                .text("in_lower", row -> verdict(row).isCertain() ? labels.get(data.classOf(row)) : "")
                .text(
                        "in_upper",
                        row -> spelled.computeIfAbsent(
                                verdict(row),
                                verdict -> verdict.classes().stream()
                                        .map(labels::get)
                                        .collect(joining(", "))))
                .report();
    }
}
