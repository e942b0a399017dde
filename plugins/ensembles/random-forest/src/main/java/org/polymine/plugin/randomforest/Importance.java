package org.polymine.plugin.randomforest;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.Forest;
import org.polymine.api.Report;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.TrainingSet;
import org.polymine.kernels.words.Listing;

/**
 * What each column is worth. The main measure is how much worse a tree does on rows that it did not see when each takes the
 * column's value from a random row. Unlike the impurity removed, it does not favour columns with many values.
 */
final class Importance {
    /** A hundred trees still weigh 100,000 rows. */
    private static final int MOST_ROWS_FOR_A_TREE = 1000;

    private final TrainingSet data;
    private final int trees;

    /** The weight of the rows up to and including each; empty where all weigh the same. */
    private final double[] weightUpTo;

    Importance(TrainingSet data, int trees) {
        this.data = data;
        this.trees = trees;
        double[] weights = data.weights();
        weightUpTo = Arrays.stream(weights).allMatch(weight -> weight == weights[0]) ? new double[0] : weights;
        for (int row = 1; row < weightUpTo.length; row++) {
            weightUpTo[row] += weightUpTo[row - 1];
        }
    }

    /** For each input, the rise in one tree's mean loss. Only the inputs on a row's path can change its leaf. */
    Doubles ofTree(Router tree, BitSet leftOut, RandomGenerator random) {
        int[] rows = leftOut.stream().toArray();
        if (rows.length == 0) {
            return Doubles.of();
        }
        double[] rises = new double[data.attributes().size()];
        int[] lastTried = new int[rises.length];
        double weight = 0;
        for (int tried = 1; tried <= Math.min(rows.length, MOST_ROWS_FOR_A_TREE); tried++) {
            int place = tried - 1 + random.nextInt(rows.length - tried + 1);
            int row = rows[place];
            rows[place] = rows[tried - 1];
            double loss = loss(tree, tree.leaf(row), row);
            for (int node = 0; tree.tested(node) != Forest.LEAF; node = tree.child(node, row)) {
                int input = tree.tested(node);
                if (lastTried[input] != tried) {
                    lastTried[input] = tried;
                    int leaf = tree.leaf(node, row, input, drawRow(random));
                    rises[input] += data.weight(row) * (loss(tree, leaf, row) - loss);
                }
            }
            weight += data.weight(row);
        }
        for (int input = 0; input < rises.length; input++) {
            rises[input] /= weight;
        }
        return Doubles.of(rises);
    }

    private int drawRow(RandomGenerator random) {
        if (weightUpTo.length == 0) {
            return random.nextInt(data.rows());
        }
        int found = Arrays.binarySearch(weightUpTo, random.nextDouble(data.totalWeight()));
        return found >= 0 ? found : -found - 1;
    }

    /** The leaf's share of the wrong classes, or its squared error. */
    private double loss(Router tree, int leaf, int row) {
        if (data.hasClasses()) {
            return 1 - tree.value(leaf, data.classOf(row));
        }
        double error = tree.value(leaf, 0) * trees - data.number(row);
        return error * error;
    }

    Report report(List<Grown> grown) {
        List<Field> inputs = data.inputs();
        double[] gains = new double[inputs.size()];
        Arrays.setAll(
                gains,
                input -> grown.stream()
                        .mapToDouble(tree -> tree.gains().get(input))
                        .sum());
        double allGains = Math.max(Double.MIN_NORMAL, Sample.sum(gains));
        return Listing.ofPositions(inputs.size())
                .text("column", input -> inputs.get(input).name())
                .number(
                        "importance",
                        input -> grown.stream()
                                .map(Grown::rises)
                                .filter(rises -> rises.size() > 0)
                                .mapToDouble(rises -> rises.get(input))
                                .average()
                                .orElse(Double.NaN))
                .number("impurity_share", input -> gains[input] / allGains)
                .reportByFalling("importance");
    }
}
