package org.polymine.plugin.bayesianmixture;

import java.util.Arrays;
import org.polymine.api.Column;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/** One class of a mixture. Its numbers are standardised. */
final class Kind {
    final double share;
    final double[] mean;
    final Triangle covariance;

    /** By column of categories and slot. */
    final double[][] logChances;

    Kind(double share, double[] mean, Triangle covariance, double[][] logChances) {
        this.share = share;
        this.mean = mean;
        this.covariance = covariance;
        this.logChances = logChances;
    }

    static Kind unpack(Unpacker stored) {
        return new Kind(stored.number(), stored.numbers(), new Triangle(stored.rows()), stored.rows());
    }

    void pack(Packer packer) {
        packer.number(share).numbers(mean).rows(covariance.lines).rows(logChances);
    }

    /** How many free numbers describe it, its share included. */
    int parameters() {
        return 1
                + mean.length
                + Arrays.stream(covariance.lines).mapToInt(line -> line.length).sum()
                + Arrays.stream(logChances)
                        .mapToInt(chances -> chances.length - 1)
                        .sum();
    }

    double logChanceOf(int[] slots) {
        double sum = 0;
        for (int column = 0; column < slots.length; column++) {
            sum += slots[column] == Column.Nominal.MISSING ? 0 : logChances[column][slots[column]];
        }
        return sum;
    }
}
