package org.polymine.plugin.chaid;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.trees.Grower;
import org.polymine.kernels.trees.GrownNode;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.StoredTrees;
import org.polymine.kernels.trees.TrainingSet;

/**
 * Chi-squared automatic interaction detection (Kass 1980). At a node, each column's categories are merged while two do not
 * differ significantly. The column whose groups differ most significantly, after a Bonferroni correction for the ways to
 * group them, is split with a branch for each group. A numeric target takes the F test.
 *
 * <p>Growing takes time in rows x columns x depth, and at each node in the square of a column's categories, of which there
 * are at most 100. A merged group is never divided again.
 */
@Component
public final class Chaid implements Algorithm<Chaid.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "A node is split only if the corrected p-value is at most this.",
                    defaultValue = "0.05",
                    range = "(0, 1]",
                    search = {"0.005", "0.3"})
            double alphaSplit,

            @Param(
                    help = "Two categories are merged if the p-value of their difference is above this.",
                    defaultValue = "0.05",
                    range = "(0, 1]")
            double alphaMerge,

            @Param(help = "The least number of rows in a leaf.", defaultValue = "2", range = "[1, )", search = "20")
            int minLeaf,

            @Param(help = "The most tests on the way from the root to a leaf.", range = "[1, )") @Nullable
            Integer maxDepth,

            @Param(
                    help = "The most ranges into which a node's numbers are divided before merging.",
                    defaultValue = "10",
                    range = "[2, 99]",
                    advanced = true)
            int bins) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "chaid",
                "CHAID tree",
                "Finds segments that differ significantly in a class or a number, merging categories that are alike.",
                MiningFunction.PREDICTION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "G. V. Kass, An exploratory technique for investigating large quantities of categorical data, Applied Statistics 29(2), 1980");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        TrainingSet data = TrainingSet.of(input, context);
        Grower.Limits limits = new Grower.Limits(params.maxDepth(), -Math.log10(params.alphaSplit()), 0);
        GrownNode root = new Grower(data, () -> new SignificanceRater(data, params), limits, context)
                .grow(Sample.of(data, data.weights()), new Progress(context, 0, 1)::advance);
        return Result.of("tree", StoredTrees.of(root, data, "-log10 of corrected p"))
                .withWarnings(StoredTrees.whyOneLeaf(
                        root,
                        data,
                        "no split is significant. Raise alpha-split or lower min-leaf to see weaker ones."));
    }
}
