package org.polymine.kernels.linear;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.ConjugateGradient;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.RealLinearOperator;
import org.hipparchus.linear.RealVector;
import org.polymine.api.Context;
import org.polymine.kernels.features.Design;

/** A Newton step for a penalised {@link LogLoss} by conjugate gradients, preconditioned with each class's own curvature. */
final class IteratedStep {
    private static final int MAX_ITERATIONS = 250;
    private static final double LEFT_OF_GRADIENT = 0.1;

    /** With more columns than this, the preconditioner keeps only the diagonal. */
    private static final int WIDEST_BLOCK = 300;

    /** A row's probability is passed over where it is this small a share of the mean loss. */
    private static final double SLIGHT = 1e-4;

    private static final double LEAST_CURVATURE = 1e-12;

    private final LogLoss loss;
    private final Design design;
    private final Context context;

    /** For each class, each row's probability, or 0 where that is slight. */
    private final double[][] shares;

    IteratedStep(LogLoss loss, LogLoss.Point point, Context context) {
        this.loss = loss;
        this.context = context;
        design = loss.design;
        double slight = -SLIGHT * point.logLikelihood / design.rows();
        shares = new double[loss.classCount][design.rows()];
        for (int ofClass = 0; ofClass < shares.length; ofClass++) {
            for (int row = 0; row < design.rows(); row++) {
                double share = point.shares[ofClass][row];
                shares[ofClass][row] = loss.classes[row] == ofClass || loss.weights[row] * share > slight ? share : 0;
            }
        }
    }

    RealVector solve(RealVector downhill) {
        List<UnaryOperator<double[]>> inverses =
                context.parallel(loss.classCount - loss.firstFree, job -> inverse(job + loss.firstFree));
        double[] none = new double[loss.size()];
        RealLinearOperator preconditioner = operator(vector -> loss.gather(
                none, ofClass -> inverses.get(ofClass - loss.firstFree).apply(loss.slice(vector, ofClass))));
        RealVector step = new ArrayRealVector(loss.size());
        try {
            return new ConjugateGradient(MAX_ITERATIONS, LEFT_OF_GRADIENT, false)
                    .solveInPlace(
                            operator(this::curvatureAlong),
                            preconditioner,
                            new ArrayRealVector(centred(downhill.toArray()), false),
                            step);
        } catch (MathIllegalStateException outOfIterations) {
            // Every iterate leads downhill, and the solver left its last in the vector.
            return step;
        }
    }

    private UnaryOperator<double[]> inverse(int ofClass) {
        double[] curvatures = new double[design.rows()];
        Arrays.setAll(curvatures, row -> loss.weights[row] * shares[ofClass][row] * (1 - shares[ofClass][row]));
        if (design.width() <= WIDEST_BLOCK) {
            double[][] block = design.crossProducts(curvatures, context);
            for (int column = 0; column < block.length; column++) {
                block[column][column] += loss.penalty(column) + LEAST_CURVATURE;
            }
            Optional<DecompositionSolver> solver = FullCurvature.factored(block);
            if (solver.isPresent()) {
                return part ->
                        solver.get().solve(new ArrayRealVector(part, false)).toArray();
            }
        }
        double[] diagonal = design.squares(curvatures);
        return part -> IntStream.range(0, part.length)
                .mapToDouble(at -> part[at] / (diagonal[at] + loss.penalty(at) + LEAST_CURVATURE))
                .toArray();
    }

    /** The product of the second derivatives with a direction. */
    private double[] curvatureAlong(double[] direction) {
        double[][] changes = new double[loss.classCount][design.rows()];
        double[] means = new double[design.rows()];
        for (int ofClass = loss.firstFree; ofClass < loss.classCount; ofClass++) {
            context.checkCancelled();
            double[] part = loss.slice(direction, ofClass);
            for (int row = 0; row < means.length; row++) {
                if (shares[ofClass][row] > 0) {
                    changes[ofClass][row] = design.dot(row, part);
                    means[row] += shares[ofClass][row] * changes[ofClass][row];
                }
            }
        }
        return loss.gather(direction, ofClass -> {
            double[] factors = changes[ofClass];
            for (int row = 0; row < factors.length; row++) {
                factors[row] = loss.weights[row] * shares[ofClass][row] * (factors[row] - means[row]);
            }
            return design.sum(factors);
        });
    }

    /** With no reference class, moving all classes alike changes no probability. Such flat directions would slow the solver. */
    private double[] centred(double[] vector) {
        if (loss.hasReference()) {
            return vector;
        }
        double[] means = new double[design.width()];
        for (int at = 0; at < vector.length; at++) {
            means[at % means.length] += vector[at] / loss.classCount;
        }
        return IntStream.range(0, vector.length)
                .mapToDouble(at -> vector[at] - means[at % means.length])
                .toArray();
    }

    private RealLinearOperator operator(UnaryOperator<double[]> product) {
        return new RealLinearOperator() {
            @Override
            public int getRowDimension() {
                return loss.size();
            }

            @Override
            public int getColumnDimension() {
                return loss.size();
            }

            @Override
            public RealVector operate(RealVector vector) {
                return new ArrayRealVector(centred(product.apply(vector.toArray())), false);
            }
        };
    }
}
