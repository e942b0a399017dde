package org.polymine.plugin.id3;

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
 * ID3 (Quinlan 1986). A node tests the column with the greatest information gain, with a branch for each label, until its
 * rows have one class. Nothing is pruned. Growing takes time in rows x columns x depth.
 *
 * <p>The paper knows only categories. Here a number is tested against its best midpoint (Fayyad and Irani 1992), and a gap
 * in a category is one more label. There is no windowing.
 */
@Component
public final class Id3 implements Algorithm<Id3.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "The least number of rows in at least two branches of every test.",
                    defaultValue = "1",
                    range = "[1, )",
                    search = {"5", "20"})
            int minLeaf,

            @Param(help = "The most tests on the way from the root to a leaf.", range = "[1, )") @Nullable
            Integer maxDepth) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "id3",
                "ID3 decision tree",
                "Learns the textbook's unpruned tree by information gain, with a branch for each category.",
                MiningFunction.CLASSIFICATION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "J. R. Quinlan, Induction of decision trees, Machine Learning 1(1), 1986");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        TrainingSet data = TrainingSet.of(input, context);
        Grower.Limits limits = new Grower.Limits(params.maxDepth(), 0, Grower.USUAL_LOOK_AHEAD);
        GrownNode root = new Grower(data, () -> new GainRater(data, params.minLeaf()), limits, context)
                .grow(Sample.of(data, data.weights()), new Progress(context, 0, 1)::advance);
        return Result.of("tree", StoredTrees.of(root, data, "information gain"))
                .withWarnings(StoredTrees.whyOneLeaf(
                        root, data, "no test with min-leaf rows in two branches gains anything."));
    }
}
