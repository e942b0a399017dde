package org.polymine.kernels.linear;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.features.Design;

/**
 * The summed log loss of a multinomial logistic model, plus half of each squared coefficient times its penalty.
 *
 * <p>Coefficients stand in one vector, class after class. The first class has none and is the reference, unless more
 * than two classes are penalised: then all have them, so that the order of the classes does not matter.
 */
public final class LogLoss {
    /** Two classes whose probabilities multiply to less add nothing that a sum of curvatures could keep. */
    private static final double NEGLIGIBLE = 1e-16;

    private final Design design;
    private final int[] classes;
    private final int classCount;
    private final double[] weights;
    private final double[] penalties;
    private final int firstFree;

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

    private int offset(int ofClass) {
        return (ofClass - firstFree) * design.width();
    }

    /** A class's part of a vector. */
    double[] slice(double[] vector, int ofClass) {
        return ofClass < firstFree
                ? new double[design.width()]
                : Arrays.copyOfRange(vector, offset(ofClass), offset(ofClass + 1));
    }

    /** For each class, each row's sum. */
    double[][] sums(double[] vector) {
        double[][] sums = new double[classCount][];
        Arrays.setAll(
                sums,
                ofClass -> ofClass < firstFree ? new double[design.rows()] : design.times(slice(vector, ofClass)));
        return sums;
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

    /** The loss and its derivatives at one vector of coefficients. */
    final class Point {
        final double[] vector;
        final double logLikelihood;
        final double value;
        private final double[][] shares;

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

        private double penalty(int at) {
            return penalties[at % penalties.length];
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

        /** The product of the second derivatives with a direction. */
        double[] curvatureAlong(double[] direction) {
            double[][] changes = sums(direction);
            double[] means = new double[classes.length];
            for (int ofClass = firstFree; ofClass < classCount; ofClass++) {
                for (int row = 0; row < means.length; row++) {
                    means[row] += shares[ofClass][row] * changes[ofClass][row];
                }
            }
            return gather(direction, ofClass -> {
                double[] factors = changes[ofClass];
                for (int row = 0; row < factors.length; row++) {
                    factors[row] = weights[row] * shares[ofClass][row] * (factors[row] - means[row]);
                }
                return design.sum(factors);
            });
        }

        double[] curvatureDiagonal() {
            double[] ones = new double[size()];
            Arrays.fill(ones, 1);
            return gather(ones, ofClass -> design.squares(rowCurvatures(ofClass, ofClass)));
        }

        /** Joins the classes' parts, and adds the penalties times {@code penalised}. */
        private double[] gather(double[] penalised, IntFunction<double[]> part) {
            double[] joined = new double[size()];
            for (int ofClass = firstFree; ofClass < classCount; ofClass++) {
                System.arraycopy(part.apply(ofClass), 0, joined, offset(ofClass), design.width());
            }
            Arrays.setAll(joined, at -> joined[at] + penalty(at) * penalised[at]);
            return joined;
        }

        private double[] rowCurvatures(int ofClass, int other) {
            double[] curvatures = new double[classes.length];
            for (int row = 0; row < curvatures.length; row++) {
                double product = shares[ofClass][row] * ((ofClass == other ? 1 : 0) - shares[other][row]);
                curvatures[row] = Math.abs(product) < NEGLIGIBLE ? 0 : weights[row] * product;
            }
            return curvatures;
        }

        /** All second derivatives. */
        double[][] curvature(Context context) {
            double[][] matrix = new double[size()][size()];
            context.forEach(classCount - firstFree, job -> {
                int ofClass = job + firstFree;
                for (int other = ofClass; other < classCount; other++) {
                    double[][] block = design.crossProducts(rowCurvatures(ofClass, other), context);
                    for (int line = 0; line < block.length; line++) {
                        System.arraycopy(block[line], 0, matrix[offset(ofClass) + line], offset(other), block.length);
                        System.arraycopy(block[line], 0, matrix[offset(other) + line], offset(ofClass), block.length);
                    }
                }
            });
            for (int at = 0; at < matrix.length; at++) {
                matrix[at][at] += penalty(at);
            }
            return matrix;
        }
    }
}
