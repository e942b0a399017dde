package org.polymine.plugin.bayesianmixture;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The lower half of a symmetric or triangular matrix, or only its diagonal. Each line ends on the diagonal, so the same loops
 * serve both, and a diagonal takes linear time.
 */
final class Triangle {
    final double[][] lines;

    Triangle(double[][] lines) {
        this.lines = lines;
    }

    /** Of zeros. */
    Triangle(int size, boolean full) {
        this(IntStream.range(0, size)
                .mapToObj(line -> new double[full ? line + 1 : 1])
                .toArray(double[][]::new));
    }

    /** Whether it holds more than a diagonal. */
    boolean isFull() {
        return lines.length > 1 && lines[1].length > 1;
    }

    /** The column of a line's first entry. */
    int first(int line) {
        return line + 1 - lines[line].length;
    }

    /** Of a symmetric matrix; the entry must be one that it holds. */
    double get(int one, int other) {
        int line = Math.max(one, other);
        return lines[line][Math.min(one, other) - first(line)];
    }

    void add(int one, int other, double value) {
        int line = Math.max(one, other);
        lines[line][Math.min(one, other) - first(line)] += value;
    }

    /** Adds a multiple of the products of each two values. */
    void addProducts(double times, double[] values) {
        for (int line = 0; line < lines.length; line++) {
            double[] entries = lines[line];
            double factor = times * values[line];
            for (int index = 0, first = first(line); index < entries.length; index++) {
                entries[index] += factor * values[first + index];
            }
        }
    }

    /**
     * Cholesky's factor of this matrix with its variables in a given order. The variance that a variable has left, given those
     * before it, is raised to its floor if it is less, so that there always is one.
     */
    Triangle factor(int[] order, IntToDoubleFunction floor) {
        Triangle factor = new Triangle(lines.length, isFull());
        for (int line = 0; line < lines.length; line++) {
            double[] entries = factor.lines[line];
            for (int index = 0, column = first(line); index < entries.length; index++, column++) {
                double[] above = factor.lines[column];
                double rest = get(order[line], order[column]);
                for (int earlier = 0; earlier < index; earlier++) {
                    rest -= entries[earlier] * above[earlier];
                }
                entries[index] = column < line
                        ? rest / above[index]
                        : Math.sqrt(Math.max(rest, floor.applyAsDouble(order[line])));
            }
        }
        return factor;
    }

    /** An entry of this factor times its transpose, from the columns that begin at {@code from}. */
    double product(int line, int other, int from) {
        double sum = 0;
        for (int column = Math.max(from, first(line)); column <= other; column++) {
            sum += get(line, column) * get(other, column);
        }
        return sum;
    }

    /** This covariance matrix, with enough added to its diagonal that no variable is more exactly determined than its floor. */
    Triangle floored(double[] floors) {
        Triangle factor = factor(IntStream.range(0, lines.length).toArray(), variable -> floors[variable]);
        Triangle floored =
                new Triangle(Arrays.stream(lines).map(double[]::clone).toArray(double[][]::new));
        for (int line = 0; line < lines.length; line++) {
            floored.lines[line][lines[line].length - 1] = factor.product(line, line, 0);
        }
        return floored;
    }
}
