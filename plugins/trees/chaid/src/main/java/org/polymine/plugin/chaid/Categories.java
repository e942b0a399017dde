package org.polymine.plugin.chaid;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.kernels.trees.Attribute;
import org.polymine.kernels.trees.Quantiles;
import org.polymine.kernels.trees.Question;
import org.polymine.kernels.trees.Radix;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.Tally;

/** The categories of one column at a node, before merging. That of the gaps, if any, is the first. */
final class Categories {
    /** More labels than this start in so many categories. */
    static final int MOST = 100;

    private final int input;
    private final Attribute attribute;

    /** The codes that the node's rows have, ascending. */
    private final int[] codes;

    private final int[] categoryByPosition;
    private final int count;

    /** Takes a tally that is filled for the column. */
    Categories(int input, Attribute attribute, Tally tally, Sample sample, int bins) {
        this.input = input;
        this.attribute = attribute;
        int[] found = new int[Math.min(tally.size(), attribute.distinct + 1)];
        double[] weights = new double[found.length];
        double[] means = new double[found.length];
        int mainSlot = Radix.order(sample.totals)[sample.totals.length - 1];
        int size = 0;
        for (int entry = 0; entry < tally.size(); entry++) {
            weights[size] += tally.weight(entry);
            means[size] += tally.slot(entry) == mainSlot ? tally.amount(entry) : 0;
            if (tally.endsCode(entry)) {
                means[size] /= weights[size];
                found[size++] = tally.code(entry);
            }
        }
        codes = Arrays.copyOf(found, size);
        int first = hasGaps() ? 1 : 0;
        double[] known = Arrays.copyOfRange(weights, first, size);
        int[] ofKnown = attribute.isNumeric()
                ? Quantiles.bins(known, bins)
                : known.length <= MOST
                        ? IntStream.range(0, known.length).toArray()
                        : poolAlike(known, Arrays.copyOfRange(means, first, size));
        categoryByPosition = new int[size];
        Arrays.setAll(categoryByPosition, position -> position < first ? 0 : first + ofKnown[position - first]);
        count = Arrays.stream(categoryByPosition).max().orElseThrow() + 1;
    }

    /** Bins labels by their mean target, or by their share of the commonest class. */
    private static int[] poolAlike(double[] weights, double[] means) {
        int[] order = Radix.order(means);
        int[] bins = Quantiles.bins(
                Arrays.stream(order).mapToDouble(label -> weights[label]).toArray(), MOST);
        int[] categories = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            categories[order[i]] = bins[i];
        }
        return categories;
    }

    /** That of the Bonferroni multiplier. Pooling labels looks at the target, so each of them counts. */
    double logWaysToForm(int groups) {
        return scale().logWays(attribute.isNumeric() ? count : codes.length, groups);
    }

    boolean hasGaps() {
        return codes[0] == Attribute.MISSING;
    }

    int count() {
        return count;
    }

    Scale scale() {
        return !attribute.isNumeric() ? Scale.FREE : hasGaps() ? Scale.FLOATING : Scale.MONOTONIC;
    }

    /** Writes the category of each code that the node's rows have. */
    void mark(int[] categoryByCode) {
        for (int position = 0; position < codes.length; position++) {
            categoryByCode[codes[position]] = categoryByPosition[position];
        }
    }

    Question question(int[] branchByCategory) {
        int[] branches = Arrays.stream(categoryByPosition)
                .map(category -> branchByCategory[category])
                .toArray();
        if (!attribute.isNumeric()) {
            return new Question.Groups(input, attribute, codes, branches);
        }
        double[] cuts = IntStream.range(hasGaps() ? 2 : 1, codes.length)
                .filter(position -> branches[position] != branches[position - 1])
                .mapToDouble(position -> attribute.midpoint(codes[position - 1], codes[position]))
                .toArray();
        return new Question.Ranges(input, attribute, hasGaps() ? branches[0] : Question.NO_BRANCH, cuts);
    }
}
