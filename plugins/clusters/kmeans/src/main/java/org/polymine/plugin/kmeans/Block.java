package org.polymine.plugin.kmeans;

import java.util.Arrays;

/**
 * A few hundred rows, column by column in their own units. With tens of columns a block fits the processor's cache,
 * and its loops are plain enough for the compiler to turn them into vector instructions.
 */
final class Block {
    static final int MOST_ROWS = 512;

    /** The position of the first row in the table. */
    final int start;

    final int size;
    final double[][] columns;
    final double[] weights;

    private final double[] inverseScales;

    Block(int start, double[][] columns, double[] weights, double[] inverseScales) {
        this.start = start;
        this.size = weights.length;
        this.columns = columns;
        this.weights = weights;
        this.inverseScales = inverseScales;
    }

    /** Puts each row's squared distance to a centre into {@code distances}. */
    void measure(double[] centre, double[] distances) {
        measure(centre, distances, size);
    }

    /** The same for the first rows only. */
    void measure(double[] centre, double[] distances, int rows) {
        Arrays.fill(distances, 0, rows, 0);
        for (int axis = 0; axis < columns.length; axis++) {
            addSquares(columns[axis], centre[axis], inverseScales[axis], distances, rows);
        }
    }

    private static void addSquares(double[] values, double centre, double factor, double[] distances, int rows) {
        for (int i = 0; i < rows; i++) {
            double difference = (values[i] - centre) * factor;
            distances[i] += difference * difference;
        }
    }
}
