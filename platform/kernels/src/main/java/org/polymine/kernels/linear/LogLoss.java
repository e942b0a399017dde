package org.polymine.kernels.linear;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.polymine.kernels.features.Design;

/**
 * The summed log loss of a multinomial logistic model, plus half of each squared coefficient times its penalty.
 *
 * <p>Coefficients stand in one vector, class after class. The first class has none and is the reference, unless more
 * than two classes are penalised: then all have them, so that the order of the classes does not matter.
 */
public final class LogLoss {
    final Design design;
    final int[] classes;
    final int classCount;
    final double[] weights;
    private final double[] penalties;
    final int firstFree;

    /**
     * Every class needs some rows.
     *
     * @param penalties one for each of the design's columns
     */
    public LogLoss(Design design, int[] classes, double[] weights, double[] penalties) {
        this.design = design;
        this.classes = classes;
        this.classCount = Arrays.stream(classes).max().orElseThrow() + 1;
        this.weights = weights;
        this.penalties = penalties;
        this.firstFree = isPenalised() && classCount > 2 ? 0 : 1;
    }

    /** The same penalty for all of a design's columns but the intercept. */
    public static double[] ridge(Design design, double penalty) {
        return IntStream.range(0, design.width())
                .mapToDouble(column -> column == 0 ? 0 : penalty)
                .toArray();
    }

    boolean isPenalised() {
        return Arrays.stream(penalties).anyMatch(penalty -> penalty > 0);
    }

    boolean hasReference() {
        return firstFree == 1;
    }

    int size() {
        return offset(classCount);
    }

    double meanWeight() {
        return Arrays.stream(weights).average().orElseThrow();
    }

    int offset(int ofClass) {
        return (ofClass - firstFree) * design.width();
    }

    /** A class's part of a vector. */
    double[] slice(double[] vector, int ofClass) {
        return ofClass < firstFree
                ? new double[design.width()]
                : Arrays.copyOfRange(vector, offset(ofClass), offset(ofClass + 1));
    }

    /** For each class, the sum of each row. */
    double[][] sums(double[] vector) {
        double[][] sums = new double[classCount][];
        Arrays.setAll(
                sums,
                ofClass -> ofClass < firstFree ? new double[design.rows()] : design.times(slice(vector, ofClass)));
        return sums;
    }

    /** Joins the classes' parts into one vector, and adds the penalties times {@code penalised}. */
    double[] gather(double[] penalised, IntFunction<double[]> part) {
        double[] joined = new double[size()];
        for (int ofClass = firstFree; ofClass < classCount; ofClass++) {
            System.arraycopy(part.apply(ofClass), 0, joined, offset(ofClass), design.width());
        }
        Arrays.setAll(joined, at -> joined[at] + penalty(at) * penalised[at]);
        return joined;
    }

    double penalty(int at) {
        return penalties[at % penalties.length];
    }

    /** The model of intercepts alone. */
    Point start() {
        double[] totals = new double[classCount];
        for (int row = 0; row < classes.length; row++) {
            totals[classes[row]] += weights[row];
        }
        double[] vector = new double[size()];
        for (int ofClass = 1; ofClass < classCount; ofClass++) {
            vector[offset(ofClass)] = Math.log(totals[ofClass]) - Math.log(totals[0]);
        }
        return new Point(vector);
    }

    /** The loss and its gradient at one vector of coefficients. */
    final class Point {
        final double[] vector;
        final double logLikelihood;
        final double value;

        /** For each class, each row's probability. */
        final double[][] shares;

        private Point(double[] vector) {
            this.vector = vector;
            shares = sums(vector);
            logLikelihood = IntStream.range(0, classes.length)
                    .mapToDouble(row -> weights[row] * normalise(row))
                    .sum();
            value = IntStream.range(0, vector.length)
                            .mapToDouble(at -> penalty(at) * vector[at] * vector[at] / 2)
                            .sum()
                    - logLikelihood;
        }

        /** Makes a row's sums into probabilities, and returns the logarithm of that of its class. */
        private double normalise(int row) {
            double greatest = Double.NEGATIVE_INFINITY;
            for (double[] sums : shares) {
                greatest = Math.max(greatest, sums[row]);
            }
            double own = shares[classes[row]][row] - greatest;
            double total = 0;
            for (double[] sums : shares) {
                sums[row] = Math.exp(sums[row] - greatest);
                total += sums[row];
            }
            for (double[] sums : shares) {
                sums[row] /= total;
            }
            return own - Math.log(total);
        }

        Point moved(double[] step, double factor) {
            return new Point(IntStream.range(0, vector.length)
                    .mapToDouble(at -> vector[at] + factor * step[at])
                    .toArray());
        }

        /** Whether every row's own class is more likely than not. */
        boolean classifiesAll() {
            return IntStream.range(0, classes.length).allMatch(row -> shares[classes[row]][row] > 0.501);
        }

        double[] gradient() {
            double[] factors = new double[classes.length];
            return gather(vector, ofClass -> {
                Arrays.setAll(
                        factors, row -> weights[row] * (shares[ofClass][row] - (classes[row] == ofClass ? 1 : 0)));
                return design.sum(factors);
            });
        }
    }
}
