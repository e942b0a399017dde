package org.polymine.plugin.randomforest;

import java.util.BitSet;
import java.util.random.RandomGenerator;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.TrainingSet;

/**
 * A bootstrap sample. Where a row stands for several {@linkplain TrainingSet#copies copies}, each is drawn on its own, and
 * the row counts as left out if its first copy is.
 */
final class Bag {
    /** From this mean on, a Poisson count is close to normal. */
    private static final double NORMAL_FROM = 30;

    private final Sample sample;
    private final BitSet leftOut;

    Bag(TrainingSet data, RandomGenerator random) {
        double[] weights = new double[data.rows()];
        for (int draw = 0; draw < weights.length; draw++) {
            weights[random.nextInt(weights.length)]++;
        }
        long[] words = new long[weights.length / Long.SIZE + 1];
        for (int row = 0; row < weights.length; row++) {
            words[row / Long.SIZE] |= (weights[row] == 0 ? 1L : 0L) << row;
            double copies = data.copies(row);
            weights[row] = copies == 1
                    ? weights[row] * data.weight(row)
                    : Math.max(weights[row], data.rounded(weights[row] + poisson(copies - 1, random)));
        }
        leftOut = BitSet.valueOf(words);
        sample = Sample.of(data, weights);
    }

    private static double poisson(double mean, RandomGenerator random) {
        if (mean >= NORMAL_FROM) {
            return Math.max(0, Math.rint(mean + Math.sqrt(mean) * random.nextGaussian()));
        }
        int arrivals = 0;
        for (double time = random.nextExponential(); time < mean; time += random.nextExponential()) {
            arrivals++;
        }
        return arrivals;
    }

    Sample sample() {
        return sample;
    }

    BitSet leftOut() {
        return leftOut;
    }
}
