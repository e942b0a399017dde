package org.polymine.kernels.trees;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Deals the rows into folds, for a learner's own choices. Each fold gets its share of every class, or of every range of a
 * numeric target. The {@linkplain TrainingSet#copies copies} of a row are dealt one by one.
 */
public final class Folds {
    private final TrainingSet data;
    private final int count;
    private final int[] firstFold;

    /** There are fewer folds than wanted only where there are fewer rows. */
    public Folds(TrainingSet data, int wanted, RandomGenerator random) {
        this.data = data;
        count = (int) Math.min(
                wanted,
                IntStream.range(0, data.rows()).mapToDouble(data::copies).sum());
        int[] shuffled = new int[data.rows()];
        for (int row = 0; row < shuffled.length; row++) {
            int place = random.nextInt(row + 1);
            shuffled[row] = shuffled[place];
            shuffled[place] = row;
        }
        double[] targets = new double[shuffled.length];
        Arrays.setAll(targets, i -> data.hasClasses() ? data.classOf(shuffled[i]) : data.number(shuffled[i]));
        firstFold = new int[shuffled.length];
        int next = 0;
        for (int i : Radix.order(targets)) {
            firstFold[shuffled[i]] = next;
            next = (next + spare(data.copies(shuffled[i]))) % count;
        }
    }

    public int count() {
        return count;
    }

    /** The weight of each row that lies in a fold. */
    public double[] inside(int fold) {
        double[] weights = new double[firstFold.length];
        for (int row = 0; row < weights.length; row++) {
            double copies = data.copies(row);
            int spare = spare(copies);
            double here = (copies - spare) / count + (Math.floorMod(fold - firstFold[row], count) < spare ? 1 : 0);
            weights[row] = data.rounded(here * (data.weight(row) / copies));
        }
        return weights;
    }

    /** The weight of each row that lies in the other folds. */
    public double[] outside(int fold) {
        double[] weights = inside(fold);
        Arrays.setAll(weights, row -> data.weight(row) - weights[row]);
        return weights;
    }

    /** The copies that are left once every fold has got equally many. */
    private int spare(double copies) {
        return (int) (copies < count ? copies : copies % count);
    }
}
