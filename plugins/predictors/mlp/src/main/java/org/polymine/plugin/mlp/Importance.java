package org.polymine.plugin.mlp;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Ints;
import org.polymine.api.Report;
import org.polymine.kernels.features.Folds;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.words.Sheet;

/** How much a network's mean loss rises when each row is given another row's value of one input (Breiman 2001). */
final class Importance {
    private static final int MAX_ROWS = 1000;

    private Importance() {}

    /** The inputs that matter most come first. */
    static Report of(Terms terms, Lesson lesson, Perceptron network, int[] candidates, Context context) {
        int[] shuffled = candidates.clone();
        Folds.shuffle(shuffled, context.random(2));
        int[] rows = Arrays.copyOf(shuffled, Math.min(MAX_ROWS, shuffled.length));
        List<int[]> inputs = terms.byInput().stream().map(Ints::toArray).toList();
        double[] rises = new double[inputs.size()];
        for (int at = 0; at < rows.length; at++) {
            context.checkCancelled();
            double[] own = lesson.design.dense(rows[at]);
            double[] other = lesson.design.dense(rows[(at + 1) % rows.length]);
            double[] firstSums = network.firstSums(lesson.design, rows[at]).clone();
            double loss = lesson.loss(rows[at], network.forwardFrom(firstSums));
            for (int input = 0; input < rises.length; input++) {
                double[] changed = firstSums.clone();
                for (int term : inputs.get(input)) {
                    if (other[term] != own[term]) {
                        Perceptron.add(changed, other[term] - own[term], network.weights[0][term]);
                    }
                }
                rises[input] += lesson.loss(rows[at], network.forwardFrom(changed)) - loss;
            }
        }
        double weight = lesson.weight(rows);
        Sheet sheet = new Sheet().text("column").number("rise_in_loss");
        IntStream.range(0, rises.length)
                .boxed()
                .sorted(Comparator.comparingDouble(input -> -rises[input]))
                .forEach(input -> sheet.add(terms.column(inputs.get(input)[0]), rises[input] / weight));
        return sheet.report();
    }
}
