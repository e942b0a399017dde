package org.polymine.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Ints;
import org.polymine.api.Predictive;
import org.polymine.engine.input.Examples;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.score.Decision;
import org.polymine.engine.score.Predictions;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.table.NamedColumn;

/**
 * What one fold showed.
 *
 * @param sourceRows where the held-out rows stood in the user's table, from 0
 * @param baseline the same rows, predicted from the training rows' class shares or mean alone
 * @param cutoff NaN where there is none
 */
public record FoldResult(
        int repeat,
        String name,
        Ints sourceRows,
        HeldOut heldOut,
        HeldOut baseline,
        double cutoff,
        List<String> warnings) {

    /** The test rows' classes begin with the training rows'. */
    public static FoldResult of(
            int repeat, String name, Examples training, Examples test, Fit fit, Scorer scorer, Stakes stakes) {
        HeldOut heldOut = HeldOut.of(test, scorer.predict(test.table()));
        double[] prior = prior(training);
        List<String> classes = heldOut.predictions().classes();
        List<String> notes = new ArrayList<>(fit.warnings());
        notes.addAll(scorer.warnings());
        for (int label = 0; label < classes.size(); label++) {
            if ((label >= prior.length || prior[label] == 0) && heldOut.weight(label) > 0) {
                notes.add("The class '" + classes.get(label) + "' is missing from the training rows for fold " + name
                        + ".");
            }
        }
        return new FoldResult(
                repeat,
                name,
                Ints.of(IntStream.range(0, heldOut.rows())
                        .map(test.sourceRows())
                        .toArray()),
                heldOut,
                HeldOut.of(test, constant(prior, training.target().field().labels(), heldOut.rows(), stakes)),
                scorer.pipeline().decision() instanceof Decision.Cutoff chosen ? chosen.cutoff() : Double.NaN,
                notes);
    }

    /** The class shares, or the mean. */
    private static double[] prior(Examples training) {
        NamedColumn target = training.target();
        double[] weights = training.table().weights();
        double total = Arrays.stream(weights).sum();
        double[] sums = new double[Predictive.outputsFor(target.field())];
        for (int row = 0; row < weights.length; row++) {
            if (target.column() instanceof Column.Nominal classes) {
                sums[classes.code(row)] += weights[row];
            } else {
                sums[0] += weights[row] * ((Column.Quantity) target.column()).number(row);
            }
        }
        return Arrays.stream(sums).map(sum -> sum / total).toArray();
    }

    /** With costs, the baseline always gives the cheapest answer. */
    private static Predictions constant(double[] prior, List<String> classes, int rows, Stakes stakes) {
        double[][] outputs = new double[prior.length][rows];
        for (int output = 0; output < prior.length; output++) {
            Arrays.fill(outputs[output], prior[output]);
        }
        int choice = stakes.hasCosts()
                ? new Decision.LeastCost(stakes.costs()).choose(label -> prior[label])
                : Predictions.likeliest(prior.length, label -> prior[label]);
        return new Predictions(classes, outputs, row -> choice);
    }
}
