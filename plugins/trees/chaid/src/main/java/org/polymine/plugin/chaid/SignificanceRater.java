package org.polymine.plugin.chaid;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.trees.Attribute;
import org.polymine.kernels.trees.Rater;
import org.polymine.kernels.trees.Rating;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.Tally;
import org.polymine.kernels.trees.TrainingSet;

/** Groups a column's categories, and rates the groups by -log10 of their corrected p-value. */
final class SignificanceRater implements Rater {
    private static final double TIE = 1e-9;

    private final TrainingSet data;
    private final Chaid.Params params;
    private final Tally tally;
    private final int[] categoryByCode;

    SignificanceRater(TrainingSet data, Chaid.Params params) {
        this.data = data;
        this.params = params;
        tally = new Tally(data);
        categoryByCode = new int
                [1
                        + data.attributes().stream()
                                .mapToInt(attribute -> attribute.distinct)
                                .max()
                                .orElse(0)];
    }

    @Override
    public double tie(Sample sample) {
        // The logarithm of a p-value grows with the rows, and so does its rounding error.
        return TIE * Math.max(1, 1e-3 * sample.weight / data.unitWeight());
    }

    @Override
    public @Nullable Rating rate(int input, Sample sample) {
        tally.fill(input, sample);
        if (tally.isConstant()) {
            return null;
        }
        Attribute attribute = data.attributes().get(input);
        Categories categories = new Categories(input, attribute, tally, sample, params.bins());
        Merger merger = new Merger(gather(categories, attribute, sample), categories.scale(), data.hasClasses());
        merger.merge(params.alphaMerge(), data.weightOf(params.minLeaf()) / data.unitWeight());
        List<Group> groups = merger.groups();
        if (groups.size() < 2) {
            return null;
        }
        double logP = Significance.logP(groups, data.hasClasses()) + categories.logWaysToForm(groups.size());
        double merit = -logP / Math.log(10);
        return new Rating(categories.question(merger.branches(categories.hasGaps())), merit > TIE ? merit : 0);
    }

    private List<Group> gather(Categories categories, Attribute attribute, Sample sample) {
        categories.mark(categoryByCode);
        List<Group> groups = Stream.generate(() -> new Group(sample.totals.length))
                .limit(categories.count())
                .toList();
        double unit = data.unitWeight();
        for (int i = 0; i < sample.size(); i++) {
            Group group = groups.get(categoryByCode[attribute.codes[sample.rows[i]]]);
            double amount = sample.amounts[i] / unit;
            group.weight += sample.weights[i] / unit;
            group.sums[sample.slots[i]] += amount;
            group.squares += amount * (sample.amounts[i] / sample.weights[i]);
        }
        return groups;
    }
}
