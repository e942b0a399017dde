package org.polymine.kernels.bins;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Row weights. */
public final class Weights {
    private Weights() {}

    /** A copy that can be read as numbers of rows: weights that average below one are scaled to average one. */
    public static double[] asRows(double[] weights) {
        double mean = Math.min(1, Arrays.stream(weights).average().orElse(1));
        return Arrays.stream(weights).map(weight -> weight / mean).toArray();
    }

    /** The weight of each of the codes 0 to {@code count - 1}. A negative code is a missing one. */
    public static double[] byCode(int[] codes, int count, double[] weights) {
        double[] sums = new double[count];
        for (int row = 0; row < codes.length; row++) {
            if (codes[row] >= 0) {
                sums[codes[row]] += weights[row];
            }
        }
        return sums;
    }

    /** The codes of the labels that have weight, the weightiest first and equals in alphabetical order. */
    public static List<Integer> commonestFirst(List<String> labels, double[] labelWeights) {
        return IntStream.range(0, labels.size())
                .filter(code -> labelWeights[code] > 0)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(code -> -labelWeights[code])
                        .thenComparing(labels::get))
                .toList();
    }

    /** The position of the greatest, and of equals the first. */
    public static int heaviest(double[] weights) {
        int best = 0;
        for (int position = 1; position < weights.length; position++) {
            best = weights[position] > weights[best] ? position : best;
        }
        return best;
    }
}
