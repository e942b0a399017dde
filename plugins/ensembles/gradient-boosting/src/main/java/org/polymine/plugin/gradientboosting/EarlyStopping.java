package org.polymine.plugin.gradientboosting;

import java.util.ArrayList;
import java.util.List;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.trees.Folds;

/** Boosts beside some folds that are held out, a round at a time, until their loss has stopped falling. */
final class EarlyStopping {
    private final Problem problem;
    private final List<Booster> boosters;
    private final List<Double> losses = new ArrayList<>();

    EarlyStopping(Problem problem, Folds folds, int used) {
        this.problem = problem;
        boosters =
                problem.context().parallel(used, fold -> new Booster(problem, folds.outside(fold), folds.inside(fold)));
    }

    /** At least 1. */
    int bestRounds(Progress progress) {
        GradientBoosting.Params params = problem.params();
        losses.add(meanLoss());
        int best = 1;
        for (int round = 1; round <= params.trees() && round - best <= params.patience(); round++) {
            if (!problem.context()
                    .parallel(boosters.size(), fold -> boosters.get(fold).addRound())
                    .contains(true)) {
                break;
            }
            losses.add(meanLoss());
            best = losses.get(round) < losses.get(best) ? round : best;
            progress.advance(1.0 / params.trees());
        }
        return best;
    }

    private double meanLoss() {
        return boosters.stream().mapToDouble(Booster::heldOutLoss).sum()
                / boosters.stream().mapToDouble(Booster::heldOutWeight).sum();
    }

    /** The mean held-out loss before any round, and after each. */
    List<Double> losses() {
        return losses;
    }

    Booster first() {
        return boosters.get(0);
    }
}
