package org.polymine.plugin.id3;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.statistics.Information;
import org.polymine.kernels.trees.Attribute;
import org.polymine.kernels.trees.BinaryRater;
import org.polymine.kernels.trees.Criterion;
import org.polymine.kernels.trees.Question;
import org.polymine.kernels.trees.Rater;
import org.polymine.kernels.trees.Rating;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.Tally;
import org.polymine.kernels.trees.TrainingSet;

/** Rates a branch for each label, or a threshold, by the bits that it gains for each row. */
final class GainRater implements Rater {
    private final TrainingSet data;
    private final double leastBranch;
    private final BinaryRater thresholds;
    private final Tally tally;

    GainRater(TrainingSet data, int minLeaf) {
        this.data = data;
        leastBranch = data.weightOf(minLeaf);
        thresholds = new BinaryRater(data, Criterion.ENTROPY, minLeaf);
        tally = new Tally(data);
    }

    @Override
    public double tie(Sample sample) {
        return thresholds.tie(sample);
    }

    @Override
    public @Nullable Rating rate(int input, Sample sample) {
        Attribute attribute = data.attributes().get(input);
        if (attribute.isNumeric()) {
            return thresholds.rate(input, sample);
        }
        tally.fill(input, sample);
        int[] codes = new int[Math.min(tally.size(), attribute.distinct + 1)];
        int count = 0;
        int largeBranches = 0;
        double[] branch = new double[sample.totals.length];
        double bits = Information.of(sample.totals);
        for (int entry = 0; entry < tally.size(); entry++) {
            branch[tally.slot(entry)] += tally.weight(entry);
            if (tally.endsCode(entry)) {
                codes[count++] = tally.code(entry);
                largeBranches += Sample.sum(branch) >= leastBranch ? 1 : 0;
                bits -= Information.of(branch);
                Arrays.fill(branch, 0);
            }
        }
        double gain = bits / sample.weight;
        return largeBranches < 2
                ? null
                : new Rating(branchForEach(input, Arrays.copyOf(codes, count)), gain > tie(sample) ? gain : 0);
    }

    /** The gaps' branch comes last. */
    private Question branchForEach(int input, int[] codes) {
        int gaps = codes[0] == Attribute.MISSING ? 1 : 0;
        int[] branches = new int[codes.length];
        Arrays.setAll(branches, i -> Math.floorMod(i - gaps, codes.length));
        return new Question.Groups(input, data.attributes().get(input), codes, branches);
    }
}
