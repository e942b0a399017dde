package org.polymine.kernels.linear;

import java.util.Optional;
import org.hipparchus.exception.MathIllegalArgumentException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;
import org.polymine.api.Context;

/** All second derivatives of a {@link LogLoss} that has a reference class. Each two classes of a row add the product of their probabilities. */
final class FullCurvature {
    /** A step may pass over two classes that are both this unlikely, as each adds far more with the likeliest. */
    private static final double UNLIKELY = 1e-3;

    private FullCurvature() {}

    /** Near enough to step by, and quicker for many classes. Empty where the loss is flat in some direction. */
    static Optional<DecompositionSolver> forStep(LogLoss loss, LogLoss.Point point, Context context) {
        return factored(matrix(loss, point.shares, UNLIKELY, context));
    }

    static Optional<DecompositionSolver> exact(LogLoss loss, LogLoss.Point point, Context context) {
        return factored(matrix(loss, point.shares, 0, context));
    }

    static Optional<DecompositionSolver> factored(double[][] matrix) {
        try {
            return Optional.of(new CholeskyDecomposition(new Array2DRowRealMatrix(matrix, false), 1, 0).getSolver());
        } catch (MathIllegalArgumentException notPositive) {
            return Optional.empty();
        }
    }

    private static double[][] matrix(LogLoss loss, double[][] shares, double unlikely, Context context) {
        double[][] matrix = new double[loss.size()][loss.size()];
        context.forEach(loss.classCount - 1, job -> {
            int own = job + 1;
            double[] withItself = new double[loss.weights.length];
            double[] withOther = new double[withItself.length];
            for (int other = 0; other < loss.classCount; other++) {
                for (int row = 0; other != own && row < withOther.length; row++) {
                    boolean counts = shares[own][row] > unlikely || shares[other][row] > unlikely;
                    withOther[row] = counts ? -loss.weights[row] * shares[own][row] * shares[other][row] : 0;
                    withItself[row] -= withOther[row];
                }
                if (other > own) {
                    place(loss.design.crossProducts(withOther, context), matrix, loss.offset(own), loss.offset(other));
                }
            }
            place(loss.design.crossProducts(withItself, context), matrix, loss.offset(own), loss.offset(own));
        });
        for (int at = 0; at < matrix.length; at++) {
            matrix[at][at] += loss.penalty(at);
        }
        return matrix;
    }

    /** On both sides of the diagonal. */
    private static void place(double[][] block, double[][] matrix, int one, int other) {
        for (int line = 0; line < block.length; line++) {
            System.arraycopy(block[line], 0, matrix[one + line], other, block.length);
            System.arraycopy(block[line], 0, matrix[other + line], one, block.length);
        }
    }
}
