package org.polymine.plugin.logisticregression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Ints;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Term;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.words.Phrases;

/** A column that sets a class apart by itself, so that the likelihood has no maximum. */
record Separation(String column, boolean complete) {

    /** In the order of the columns. */
    static List<Separation> byNumbers(Terms terms, Design design, Context context) {
        List<Separation> found = new ArrayList<>();
        for (int term = 1; term < terms.size(); term++) {
            context.checkCancelled();
            if (terms.get(term) instanceof Term.Power) {
                double widest = widestGap(terms.data(), design, term);
                if (widest >= 0) {
                    found.add(new Separation(terms.column(term), widest > 0));
                }
            }
        }
        return found;
    }

    /** Of all ways to put some classes below the others, the room that the best leaves between them. */
    private static double widestGap(Training data, Design design, int term) {
        List<DoubleSummaryStatistics> ranges = Stream.generate(DoubleSummaryStatistics::new)
                .limit(data.classCount())
                .collect(Collectors.toCollection(ArrayList::new));
        for (int row = 0; row < data.rows(); row++) {
            ranges.get(data.classes()[row]).accept(design.at(row, term));
        }
        ranges.sort(Comparator.comparingDouble(DoubleSummaryStatistics::getMin)
                .thenComparingDouble(DoubleSummaryStatistics::getMax));
        double widest = Double.NEGATIVE_INFINITY;
        double top = ranges.get(0).getMax();
        for (DoubleSummaryStatistics range : ranges.subList(1, ranges.size())) {
            widest = Math.max(widest, range.getMin() - top);
            top = Math.max(top, range.getMax());
        }
        return widest;
    }

    /** Columns in which a category has no rows of some class. It is complete where each category has one class. */
    static List<Separation> byCategories(Terms terms, Context context) {
        Training data = terms.data();
        List<Separation> found = new ArrayList<>();
        for (Ints group : terms.byInput()) {
            context.checkCancelled();
            if (data.column(terms.get(group.get(0)).input()) instanceof Column.Nominal codes) {
                Map<Integer, BitSet> classes = new HashMap<>();
                for (int row = 0; row < data.rows(); row++) {
                    classes.computeIfAbsent(codes.code(row), code -> new BitSet())
                            .set(data.classes()[row]);
                }
                boolean complete = classes.values().stream().allMatch(set -> set.cardinality() == 1);
                boolean partial = Arrays.stream(group.toArray())
                        .mapToObj(term ->
                                terms.get(term) instanceof Term.Label label ? label.label() : Column.Nominal.MISSING)
                        .anyMatch(code -> requireNonNull(classes.get(code)).cardinality() < data.classCount());
                if (partial) {
                    found.add(new Separation(terms.column(group.get(0)), complete));
                }
            }
        }
        return found;
    }

    /** A sentence that names the columns that separate most sharply. */
    static String describe(List<Separation> found, int classCount) {
        boolean complete = found.stream().anyMatch(Separation::complete);
        List<String> columns = found.stream()
                .filter(one -> one.complete() == complete)
                .map(Separation::column)
                .toList();
        return Phrases.some(columns)
                + (columns.size() > 1 ? " each separate " : " separates ")
                + (classCount > 2 ? "some of the classes " : "the classes ")
                + (complete ? "completely" : "in part, as some values never occur with some class")
                + ", so no finite estimate exists.";
    }
}
