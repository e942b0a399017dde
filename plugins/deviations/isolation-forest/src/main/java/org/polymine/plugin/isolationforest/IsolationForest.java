package org.polymine.plugin.isolationforest;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Descriptor;
import org.polymine.api.Deviations;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.deviations.Fence;
import org.polymine.kernels.space.Scale;
import org.polymine.kernels.space.Space;

/**
 * The isolation forest (Liu, Ting and Zhou 2008): unusual rows are set apart by few random splits.
 *
 * <p>The paper's trees cannot tell a value just beyond their sample from one that is far beyond it. Here such a value is
 * isolated at each split of its column with the chance that it would have had as a member of the sample, and
 * one that is out of all {@link Bounds} stands out however many other columns there are.
 *
 * <p>Growing takes no longer for more rows, and scoring takes time in rows x trees.
 */
@Component
public final class IsolationForest implements Algorithm<IsolationForest.Params> {
    private static final String ID = "isolation-forest";
    private static final double FENCE = 3.3;
    private static final double LEAST_THRESHOLD = 0.6;
    private static final double GREATEST_THRESHOLD = 0.85;
    private static final double SHORT_PATH = 1.2;

    /** Scores lie between 0 and 1, and those of ordinary rows at about 0.5 or below. */
    public record Params(
            @Param(help = "How many random trees to grow.", defaultValue = "100", range = "[1, 1000]")
            int trees,

            @Param(
                    help = "How many rows each tree is grown from.",
                    defaultValue = "256",
                    range = "[2, 2048]",
                    advanced = true)
            int sampleSize,

            @Param(help = Fence.HELP, range = "(0, 1)") @Nullable
            Double threshold) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                ID,
                "Isolation forest",
                "Finds rows that a few random splits set apart from the rest, quickly even in large tables.",
                MiningFunction.DEVIATION,
                Space.CAPABILITIES,
                "F. T. Liu, K. M. Ting and Z.-H. Zhou, Isolation forest, ICDM 2008");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<String> warnings = new ArrayList<>();
        Space space = Space.of(input, Scale.STANDARD, context, warnings);
        Sampler sampler = new Sampler(space, input);
        if (sampler.rows() < 2) {
            throw new RefusedException(
                    "isolation-forest needs at least two rows that have a value, to set one apart from the other.");
        }
        List<Isolator> trees = context.parallel(params.trees(), tree -> {
            context.checkCancelled();
            RandomGenerator random = context.random(tree + 1L);
            return Grower.grow(space, sampler.draw(params.sampleSize(), random), random);
        });
        double[][] typical = sampler.draw(Fence.ROWS, context.random(0));
        double[][] ascending = context.parallel(
                        space.axes().size(),
                        axis -> Arrays.stream(typical)
                                .mapToDouble(point -> point[axis])
                                .sorted()
                                .toArray())
                .toArray(double[][]::new);
        Scoring scoring = new Scoring(space, trees, Bounds.of(space, ascending), Habits.of(space, ascending));
        double threshold = requireNonNullElseGet(params.threshold(), () -> {
            // The scores of a single column have a longer tail than their bulk shows.
            double least = space.axes().size() == 1 ? GREATEST_THRESHOLD : LEAST_THRESHOLD;
            double fence = Fence.of(scoring.scores(typical.length, row -> typical[row], context), FENCE);
            // In a dozen rows, no score can be that high.
            double reachable =
                    Math.pow(2, -SHORT_PATH / Isolator.usualLength(trees.get(0).sample()));
            return Fence.rounded(Math.min(
                    Math.max(LEAST_THRESHOLD, reachable), Math.max(least, Math.min(GREATEST_THRESHOLD, fence))));
        });
        return Result.of("model", new Deviations(scoring.store(ID), threshold))
                .withFigure("trees", trees.size())
                .withWarnings(warnings);
    }

    @Override
    public Deriver open(Derivation derivation) {
        return Scoring.open(derivation);
    }
}
