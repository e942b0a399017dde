package org.polymine.plugin.cart;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.trees.BinaryRater;
import org.polymine.kernels.trees.Criterion;
import org.polymine.kernels.trees.Folds;
import org.polymine.kernels.trees.Grower;
import org.polymine.kernels.trees.GrownNode;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.StoredTrees;
import org.polymine.kernels.trees.TrainingSet;
import org.polymine.kernels.words.Listing;

/**
 * Classification and regression trees (Breiman, Friedman, Olshen and Stone 1984). Every test has two branches. The tree is
 * grown in full, and then pruned by cost and complexity to the size that cross-validates best.
 *
 * <p>Growing takes time in rows x columns x depth, with the presorted lists of SLIQ; choosing the size grows one more tree
 * for each fold. Gaps take a learned branch, in place of the book's surrogate tests. Priors and costs are given as weights.
 */
@Component
public final class Cart implements Algorithm<Cart.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "What rates a test of classes. A numeric target always uses its variance.",
                    defaultValue = "gini",
                    search = "entropy")
            Criterion criterion,

            @Param(
                    help = "The least number of rows in a leaf.",
                    defaultValue = "1",
                    range = "[1, )",
                    search = {"5", "20"})
            int minLeaf,

            @Param(help = "The most tests on the way from the root to a leaf.", range = "[1, )") @Nullable
            Integer maxDepth,

            @Param(help = "Whether to prune the grown tree.", defaultValue = "true")
            boolean prune,

            @Param(
                    help =
                            "The price of a leaf, as a share of the root's error: a subtree stays only if it saves more. By default cross-validation chooses it.",
                    range = "[0, 1]")
            @Nullable
            Double complexity,

            @Param(
                    help = "The number of folds that choose the complexity.",
                    defaultValue = "10",
                    range = "[2, 100]",
                    advanced = true)
            int folds,

            @Param(
                    help = "Takes the smallest tree within so many standard errors of the least cross-validated error.",
                    defaultValue = "0",
                    range = "[0, 10]",
                    advanced = true)
            double standardErrors) {
        public Params {
            if (!prune && complexity != null) {
                throw new RefusedException(
                        "complexity says how far to prune, but prune is false. Leave out one of them.");
            }
        }
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "cart",
                "CART tree",
                "Learns a tree of yes-or-no questions that predicts a class or a number, pruned by cross-validation.",
                MiningFunction.PREDICTION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "L. Breiman, J. H. Friedman, R. A. Olshen and C. J. Stone, Classification and Regression Trees, Wadsworth 1984");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        TrainingSet data = TrainingSet.of(input, context);
        Grower grower = grower(data, params, context);
        Double complexity = params.complexity();
        double firstTree = params.prune() && complexity == null ? 1.0 / (params.folds() + 1) : 1;
        GrownNode root = grower.grow(Sample.of(data, data.weights()), new Progress(context, 0, firstTree)::advance);
        if (!params.prune() || root.isLeaf()) {
            return tree(root, data, params, "no test with min-leaf rows on each side gains anything.");
        }
        PruningPath path = new PruningPath(root);
        CrossValidation validation = null;
        int chosen;
        if (complexity == null) {
            Folds folds = new Folds(data, params.folds(), context.random(0));
            validation = new CrossValidation(data, path);
            validation.run(folds, grower, new Progress(context, firstTree, 1), context);
            chosen = validation.choose(params.standardErrors());
        } else {
            chosen = path.stepAt(complexity);
        }
        path.pruneTo(chosen);
        return tree(root, data, params, "pruning removed every test. Set prune=false to see them.")
                .with("pruning", report(path, validation, chosen, data))
                .withFigure(
                        "complexity",
                        complexity == null ? path.steps().get(chosen).complexity() : complexity);
    }

    private static Grower grower(TrainingSet data, Params params, Context context) {
        Criterion criterion = data.hasClasses() ? params.criterion() : Criterion.GINI;
        // Most tests save no error, so looking past those would only peel off rows.
        int lookAhead = criterion == Criterion.MISCLASSIFICATION ? 0 : Grower.USUAL_LOOK_AHEAD;
        return new Grower(
                data,
                () -> new BinaryRater(data, criterion, params.minLeaf()),
                new Grower.Limits(params.maxDepth(), 0, lookAhead),
                context);
    }

    /** Its errors are shares of wrong rows, or mean squared errors. */
    private static Report report(PruningPath path, @Nullable CrossValidation validation, int chosen, TrainingSet data) {
        List<PruningPath.Step> steps = path.steps();
        double rootError = path.rootError() / data.totalWeight();
        Listing<Integer> table = Listing.ofPositions(steps.size())
                .whole("leaves", step -> steps.get(step).leaves())
                .number("complexity", step -> steps.get(step).complexity())
                .number("training_error", step -> rootError * steps.get(step).error());
        if (validation != null) {
            table.number("cv_error", step -> rootError * validation.error(step))
                    .number("cv_standard_error", step -> rootError * validation.standardError(step));
        }
        return table.text("chosen", step -> step == chosen ? "yes" : "no").report();
    }

    private static Result tree(GrownNode root, TrainingSet data, Params params, String whyNoTest) {
        String merit = switch (params.criterion()) {
            case GINI -> "fall in Gini impurity";
            case ENTROPY -> "information gain";
            case TWOING -> "twoing";
            case MISCLASSIFICATION -> "fall in error rate";
        };
        return Result.of("tree", StoredTrees.of(root, data, data.hasClasses() ? merit : "fall in variance"))
                .withWarnings(StoredTrees.whyOneLeaf(root, data, whyNoTest));
    }
}
