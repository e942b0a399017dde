package org.polymine.plugin.baseline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.statistics.Moments;

/** Gives every row the class shares, or the mean, of the training rows: a tree that is all leaf. */
@Component
public final class Baseline implements Algorithm<Baseline.Params> {
    /** There is nothing to set. */
    public record Params() {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "baseline",
                "Baseline",
                "Predicts the commonest class or the mean for every row: the mark that any useful model must beat.",
                MiningFunction.PREDICTION,
                Training.CAPABILITIES,
                "R. C. Holte, Very simple classification rules perform well on most commonly used datasets,"
                        + " Machine Learning 11, 1993");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        context.checkCancelled();
        Training data = new Training(input);
        Tree.Node leaf = data.hasClasses() ? shares(data) : mean(data);
        return Result.of("tree", new Tree(List.of(), data.target(), List.of(leaf)));
    }

    private static Tree.Node shares(Training data) {
        List<Double> byLabel =
                new ArrayList<>(Collections.nCopies(data.target().labels().size(), 0.0));
        double[] byClass = data.classWeights();
        for (int ofClass = 0; ofClass < byClass.length; ofClass++) {
            byLabel.set(data.label(ofClass), byClass[ofClass]);
        }
        return Tree.Node.leaf(byLabel);
    }

    private static Tree.Node mean(Training data) {
        Moments moments = data.targetMoments();
        double weight = data.totalWeight();
        // An estimate's deviation is with n.
        double deviation = moments.deviation() * Math.sqrt(Math.max(0, 1 - 1 / weight));
        return new Tree.Node(
                List.of(), new Tree.Estimate(weight, moments.mean(), deviation), null, List.of(), null, List.of());
    }
}
