package org.polymine.engine.evaluate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.input.Examples;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.score.Decision;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.work.RunContext;

/**
 * Fits a recipe and settles how its probabilities become decisions, all from the rows that it is given.
 *
 * @param validation how those rows are divided to choose a cut-off: with groups and times kept as this keeps them
 */
public record Trainer(Learner learner, Stakes stakes, Validation validation) {
    private static final int INNER_FOLDS = 3;
    private static final long CUTOFF_STREAM = -1;

    public Fit fit(Examples examples, RunContext context) {
        Fit fit = learner.fit(examples.table(), context);
        Decision decision = decision(examples, context.branch(CUTOFF_STREAM, fraction -> {}));
        return new Fit(
                fit.result(), new Pipeline(requireNonNull(fit.model()).stages(), decision), fit.rows(), fit.warnings());
    }

    private @Nullable Decision decision(Examples examples, RunContext context) {
        if (stakes.cutoff() != null) {
            return new Decision.Cutoff(stakes.positive(), stakes.cutoff());
        } else if (!stakes.hasCosts()) {
            return null;
        }
        int positive = stakes.positive();
        if (stakes.costs().size() != 2 || !(falseAlarm() > 0 && miss() > 0)) {
            return new Decision.LeastCost(stakes.costs());
        }
        List<Fold> folds = innerFolds(examples, context);
        double breakEven = falseAlarm() / (falseAlarm() + miss());
        if (folds.isEmpty()) {
            return new Decision.Cutoff(positive, breakEven);
        }
        HeldOut pooled = HeldOut.pooled(context.parallel(folds.size(), index -> {
            RunContext own = context.branch(index, fraction -> {});
            Fit fit = learner.fit(examples.table().select(folds.get(index).trainingRows()), own);
            Examples test = examples.select(folds.get(index).testRows());
            return HeldOut.of(
                    test, learner.scorer(requireNonNull(fit.model()), own).predict(test.table()));
        }));
        return new Decision.Cutoff(positive, cheapest(pooled.ranking(positive), breakEven));
    }

    /** None where there are too few rows, groups or times to divide. */
    private List<Fold> innerFolds(Examples examples, RunContext context) {
        Validation.HoldOut guides = validation.asHoldOut(0.5);
        Validation inner = guides.orderBy() != null
                ? new Validation.TimeOrdered(guides.orderBy(), INNER_FOLDS)
                : guides.groupBy() != null
                        ? new Validation.Grouped(guides.groupBy(), INNER_FOLDS, 1)
                        : new Validation.CrossValidation(INNER_FOLDS, 1);
        try {
            return Folds.of(examples, inner, context);
        } catch (RefusedException tooFew) {
            return List.of();
        }
    }

    /** Each step of the ranking stands for a range of cut-offs. Of equally cheap ones, the nearest to break-even is taken. */
    private double cheapest(Ranking ranking, double breakEven) {
        double best = breakEven;
        double least = Double.POSITIVE_INFINITY;
        for (int step = 0; step <= ranking.lastStep(); step++) {
            double high = step == 0 ? 1 : ranking.score(step);
            double low = step == ranking.lastStep() ? 0 : ranking.score(step + 1);
            double cutoff = breakEven > low && breakEven < high ? breakEven : (low + high) / 2;
            double cost = falseAlarm() * ranking.misses(step) - miss() * ranking.hits(step);
            boolean possible = step > 0 || low < 1;
            if (possible
                    && (cost < least || (cost == least && Math.abs(cutoff - breakEven) < Math.abs(best - breakEven)))) {
                least = cost;
                best = cutoff;
            }
        }
        return best;
    }

    /** What wrongly predicting the positive class costs beyond the right answer. */
    private double falseAlarm() {
        int negative = 1 - stakes.positive();
        return stakes.cost(negative, stakes.positive()) - stakes.cost(negative, negative);
    }

    private double miss() {
        return stakes.cost(stakes.positive(), 1 - stakes.positive())
                - stakes.cost(stakes.positive(), stakes.positive());
    }
}
