package org.polymine.plugin.kmeans;

import java.util.Arrays;

/**
 * A few hundred rows, column by column in their own units. A block fits the processor's cache, and its loops are plain
 * enough for the compiler to turn them into vector instructions.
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
        Arrays.fill(distances, 0, size, 0);
        int axis = 0;
        // Two axes at a time halve the reads and writes of the sums.
        for (; axis + 1 < columns.length; axis += 2) {
            addSquares(axis, axis + 1, centre, inverseScales[axis + 1], distances);
        }
        if (axis < columns.length) {
            addSquares(axis, axis, centre, 0, distances);
        }
    }

    private void addSquares(int first, int second, double[] centre, double secondFactor, double[] distances) {
        double[] firstValues = columns[first];
        double[] secondValues = columns[second];
        double firstCentre = centre[first];
        double secondCentre = centre[second];
        double firstFactor = inverseScales[first];
        for (int i = 0; i < firstValues.length; i++) {
            double a = (firstValues[i] - firstCentre) * firstFactor;
            double b = (secondValues[i] - secondCentre) * secondFactor;
            distances[i] += a * a + b * b;
        }
    }

    /** Where a row is nearer to this centre than its {@code nearest} so far, makes the centre its cluster. */
    void claim(int cluster, double[] distances, double[] nearest, int[] clusters) {
        for (int i = 0; i < size; i++) {
            if (distances[i] < nearest[i]) {
                nearest[i] = distances[i];
                clusters[i] = cluster;
            }
        }
    }
}
