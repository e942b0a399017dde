package org.polymine.plugin.gradientboosting;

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
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.trees.Folds;
import org.polymine.kernels.trees.TrainingSet;

/**
 * Gradient boosting (Friedman 2001) of squared error or log loss. Each round fits a tree to the loss's slopes, and its
 * leaves take Newton steps (Chen and Guestrin 2016). Trees grow leaf by leaf on histograms of binned columns (Ke et al.
 * 2017), whose sums are whole numbers (Shi et al. 2022).
 *
 * <p>Time is in rounds x rows x columns, and times the classes where there are more than two. Rows and columns are not
 * sampled.
 */
@Component
public final class GradientBoosting implements Algorithm<GradientBoosting.Params> {
    /** With fewer rows, the loss of those held out is too noisy to stop by. */
    private static final int FEWEST_ROWS_TO_STOP_EARLY = 50;

    /** From here on a tenth of the rows is enough to judge by, and is not missed in training. */
    private static final int MANY_ROWS = 10_000;

    /** Below so many rows times trees in a round, it is cheap to hold out every fold in turn. */
    private static final int MOST_SCORES_TO_CROSS_VALIDATE = 20_000;

    private static final int FOLDS = 5;
    private static final int FOLDS_OF_MANY_ROWS = 10;

    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "The most rounds. Each adds a tree, or with more than two classes a tree for each.",
                    defaultValue = "100",
                    range = "[1, )")
            int trees,

            @Param(
                    help = "The share of each tree's step that is taken.",
                    defaultValue = "0.1",
                    range = "(0, 1]",
                    search = "0.25")
            double learningRate,

            @Param(
                    help = "The most leaves in a tree.",
                    defaultValue = "31",
                    range = "[2, 1024]",
                    search = {"6", "100"})
            int leaves,

            @Param(
                    help =
                            "The least number of rows in a leaf. By default it is a twentieth of the rows, but at most 20.",
                    range = "[1, )")
            @Nullable
            Integer minLeaf,

            @Param(help = "The most tests on the way from the root to a leaf.", range = "[1, )") @Nullable
            Integer maxDepth,

            @Param(help = "Whether rows that are held out choose the number of rounds.", defaultValue = "true")
            boolean earlyStopping,

            @Param(
                    help = "After how many rounds with no better held-out loss to stop.",
                    defaultValue = "20",
                    range = "[1, )",
                    advanced = true)
            int patience,

            @Param(
                    help = "The penalty on the squares of the leaves' values.",
                    defaultValue = "1",
                    range = "[0, )",
                    advanced = true)
            double l2) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "gradient-boosting",
                "Gradient-boosted trees",
                "Adds small trees that each correct those before; often the most accurate predictor of a class or a number.",
                MiningFunction.PREDICTION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "J. H. Friedman, Greedy function approximation: a gradient boosting machine, Annals of Statistics 29(5), 2001");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        TrainingSet data = TrainingSet.of(input, context);
        Problem problem = new Problem(data, Loss.of(data), new Bins(data, context), params, context);
        if (!params.earlyStopping() || problem.rowsByWeight() < FEWEST_ROWS_TO_STOP_EARLY) {
            Booster booster = train(problem, params.trees(), 0);
            return Findings.of(problem, booster, booster.rounds(), List.of());
        }
        boolean many = data.rows() >= MANY_ROWS;
        boolean everyFold = !many && data.rows() * problem.loss().scores() < MOST_SCORES_TO_CROSS_VALIDATE;
        Folds folds = new Folds(data, many ? FOLDS_OF_MANY_ROWS : FOLDS, context.random(0));
        double stoppingEnds = many ? 1 : everyFold ? 0.8 : 0.5;
        EarlyStopping stopping = new EarlyStopping(problem, folds, everyFold ? folds.count() : 1);
        int rounds = stopping.bestRounds(new Progress(context, 0, stoppingEnds));
        Booster booster =
                many && stopping.first().sawEveryClass() ? stopping.first() : train(problem, rounds, stoppingEnds);
        return Findings.of(problem, booster, Math.min(rounds, booster.rounds()), stopping.losses());
    }

    /** On all rows. */
    private static Booster train(Problem problem, int rounds, double progressSoFar) {
        Progress progress = new Progress(problem.context(), progressSoFar, 1);
        Booster booster = new Booster(problem, problem.data().weights(), new double[0]);
        while (booster.rounds() < rounds && booster.addRound()) {
            progress.advance(1.0 / rounds);
        }
        return booster;
    }
}
