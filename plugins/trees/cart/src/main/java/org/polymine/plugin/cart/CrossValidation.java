package org.polymine.plugin.cart;

import java.util.Arrays;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.trees.Folds;
import org.polymine.kernels.trees.Grower;
import org.polymine.kernels.trees.GrownNode;
import org.polymine.kernels.trees.Question;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.TrainingSet;

/**
 * Estimates the error of each step of a pruning path on rows that were held out. A fold's own tree stands for a step when
 * it is pruned at the geometric mean of that step's range of prices.
 */
final class CrossValidation {
    private static final double TIE = 1e-12;

    private final TrainingSet data;
    private final double[] prices;

    /** The root's mean error. Losses are multiples of it, so that their squares cannot overflow. */
    private final double unit;

    private final Losses byStep;

    /** Weighted sums of the rows' losses, and of the squares of those. */
    private static final class Losses {
        final double[] sums;
        final double[] squares;

        Losses(int size) {
            sums = new double[size];
            squares = new double[size];
        }

        void add(int at, Losses from, int index) {
            sums[at] += from.sums[index];
            squares[at] += from.squares[index];
        }

        void change(int at, double weight, double before, double after) {
            sums[at] += weight * (after - before);
            squares[at] += weight * (after * after - before * before);
        }
    }

    CrossValidation(TrainingSet data, PruningPath path) {
        this.data = data;
        List<PruningPath.Step> steps = path.steps();
        prices = new double[steps.size()];
        Arrays.setAll(
                prices,
                step -> step == 0
                        ? Double.POSITIVE_INFINITY
                        : Math.sqrt(steps.get(step).complexity()
                                * steps.get(step - 1).complexity()));
        unit = path.rootError() / data.totalWeight();
        byStep = new Losses(prices.length);
    }

    void run(Folds folds, Grower grower, Progress progress, Context context) {
        List<Losses> changes = context.parallel(folds.count(), fold -> {
            GrownNode root =
                    grower.grow(Sample.of(data, folds.outside(fold)), share -> progress.advance(share / folds.count()));
            return changesByStep(new PruningPath(root), folds.inside(fold));
        });
        for (int step = 0; step < prices.length; step++) {
            if (step > 0) {
                byStep.add(step, byStep, step - 1);
            }
            for (Losses ofFold : changes) {
                byStep.add(step, ofFold, step);
            }
        }
    }

    /** What each step adds to the losses of the step before. A row is sent down the fold's tree only once. */
    private Losses changesByStep(PruningPath tree, double[] heldOut) {
        Losses changes = new Losses(prices.length + 1);
        Losses byTest = new Losses(tree.nodes().size());
        for (int row = 0; row < heldOut.length; row++) {
            if (heldOut[row] > 0) {
                double loss = loss(tree.nodes().get(0), row);
                changes.change(0, heldOut[row], 0, loss);
                for (int index = 0; !tree.nodes().get(index).isLeaf(); ) {
                    int branch = tree.nodes().get(index).question().branchOf(row);
                    if (branch == Question.NO_BRANCH) {
                        break;
                    }
                    int child = tree.child(index, branch);
                    double below = loss(tree.nodes().get(child), row);
                    byTest.change(index, heldOut[row], loss, below);
                    loss = below;
                    index = child;
                }
            }
        }
        for (int index = 0; index < tree.nodes().size(); index++) {
            changes.add(firstStepThatKeeps(tree, index), byTest, index);
        }
        return changes;
    }

    private int firstStepThatKeeps(PruningPath tree, int index) {
        int low = 0;
        for (int high = prices.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (tree.keeps(index, prices[middle])) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private double loss(GrownNode node, int row) {
        if (node.estimate == null) {
            return PruningPath.likeliest(node) == data.classOf(row) ? 0 : 1 / unit;
        }
        double error = data.number(row) - node.estimate.mean();
        return error * error / unit;
    }

    /** As a share of the root's training error. */
    double error(int step) {
        double error = byStep.sums[step] / data.totalWeight();
        return error > TIE ? error : 0;
    }

    /** That of {@link #error}. */
    double standardError(int step) {
        double variance = byStep.squares[step] / data.totalWeight() - error(step) * error(step);
        return variance > TIE ? Math.sqrt(variance * data.unitWeight() / data.totalWeight()) : 0;
    }

    /** The smallest tree within so many standard errors of the least error. */
    int choose(double standardErrors) {
        int best = 0;
        for (int step = 1; step < prices.length; step++) {
            best = error(step) < error(best) - TIE ? step : best;
        }
        int chosen = 0;
        while (error(chosen) > error(best) + standardErrors * standardError(best) + TIE) {
            chosen++;
        }
        return chosen;
    }
}
