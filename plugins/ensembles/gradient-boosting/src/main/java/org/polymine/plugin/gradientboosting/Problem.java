package org.polymine.plugin.gradientboosting;

import static java.util.Objects.requireNonNullElse;

import org.polymine.api.Context;
import org.polymine.kernels.trees.TrainingSet;

/** What all the boosters of a run share. */
record Problem(TrainingSet data, Loss loss, Bins bins, GradientBoosting.Params params, Context context) {
    private static final int USUAL_MIN_LEAF = 20;
    private static final int ROWS_PER_ROW_OF_MIN_LEAF = 20;

    double rowsByWeight() {
        return data.totalWeight() / data.unitWeight();
    }

    int minLeaf() {
        return requireNonNullElse(params.minLeaf(), (int)
                Math.max(1, Math.min(USUAL_MIN_LEAF, rowsByWeight() / ROWS_PER_ROW_OF_MIN_LEAF)));
    }
}
