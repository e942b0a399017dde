package org.polymine.plugin.selectfeatures;

import java.util.Arrays;
import org.polymine.kernels.statistics.Information;

/**
 * Measures of how an input's categories and the classes depend on each other, over the rows where the input is known.
 *
 * @param gain in bits for each of those rows
 */
record CrossTable(double gain, double chiSquare, double cramersV) {
    /** Visits only the cells that have rows, so thousands of labels and classes need no table of all pairs. */
    static CrossTable of(Variable.Categories input, Variable.Categories target, double[] weights) {
        int[] firstRow = new int[input.count()];
        Arrays.fill(firstRow, -1);
        int[] nextRow = new int[weights.length];
        double[] byLabel = new double[input.count()];
        double[] byClass = new double[target.count()];
        for (int row = 0; row < weights.length; row++) {
            if (!input.isMissing(row)) {
                int label = input.codes().code(row);
                nextRow[row] = firstRow[label];
                firstRow[label] = row;
                byLabel[label] += weights[row];
                byClass[target.codes().code(row)] += weights[row];
            }
        }
        double total = Arrays.stream(byClass).sum();
        double[] cells = new double[target.count()];
        double gain = 0;
        double phiSquared = 0;
        for (int label = 0; label < firstRow.length; label++) {
            for (int row = firstRow[label]; row >= 0; row = nextRow[row]) {
                cells[target.codes().code(row)] += weights[row];
            }
            for (int row = firstRow[label]; row >= 0; row = nextRow[row]) {
                int own = target.codes().code(row);
                if (cells[own] > 0) {
                    double lift = (cells[own] / byLabel[label]) / (byClass[own] / total);
                    gain += cells[own] / total * Information.log2(lift);
                    phiSquared += cells[own] / total * (lift - 1);
                    cells[own] = 0;
                }
            }
        }
        long freedom = Math.min(present(byLabel), present(byClass)) - 1;
        return freedom < 1 || phiSquared < Relevance.NOISE
                ? new CrossTable(0, 0, 0)
                : new CrossTable(Math.max(0, gain), total * phiSquared, Math.sqrt(phiSquared / freedom));
    }

    private static long present(double[] weights) {
        return Arrays.stream(weights).filter(weight -> weight > 0).count();
    }
}
