package org.polymine.kernels.series;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LeastSquaresBuilder;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LevenbergMarquardtOptimizer;
import org.polymine.api.Context;

/** Parameters, each of about the size 1, that minimise a sum of squares: by Levenberg and Marquardt's method, with numerical slopes. */
public final class LeastSquares {
    private static final int MAX_ITERATIONS = 60;
    private static final double NUDGE = 1e-6;

    private final UnaryOperator<double[]> residuals;
    private final Context context;
    private double[] best;
    private double least = Double.POSITIVE_INFINITY;

    /** The function must give finite residuals, equally many each time. There is a descent from each start. */
    public LeastSquares(UnaryOperator<double[]> residuals, List<double[]> starts, Context context) {
        this.residuals = residuals;
        this.context = context;
        best = starts.get(0);
        starts.forEach(this::descend);
    }

    private void descend(double[] start) {
        int count = evaluate(start).length;
        if (start.length == 0) {
            return;
        }
        try {
            new LevenbergMarquardtOptimizer()
                    .withInitialStepBoundFactor(0.5)
                    .withCostRelativeTolerance(1e-6)
                    .optimize(new LeastSquaresBuilder()
                            .start(start)
                            .target(new double[count])
                            .model(
                                    point -> evaluate(point),
                                    point ->
                                            slopes(residuals, point).transpose().getData())
                            .lazyEvaluation(true)
                            .maxIterations(MAX_ITERATIONS)
                            .maxEvaluations(10 * MAX_ITERATIONS)
                            .build());
        } catch (MathIllegalStateException flat) {
            // It ran out of steps or of digits on a ridge, where the best point so far fits as well as any.
            context.checkCancelled();
        }
    }

    private double[] evaluate(double[] point) {
        context.checkCancelled();
        double[] errors = residuals.apply(point);
        double squares = 0;
        for (double error : errors) {
            squares += error * error;
        }
        if (squares < least) {
            least = squares;
            best = point.clone();
        }
        return errors;
    }

    /** A row for each parameter. */
    private static RealMatrix slopes(UnaryOperator<double[]> function, double[] point) {
        double[] here = function.apply(point);
        double[][] slopes = new double[point.length][];
        for (int at = 0; at < point.length; at++) {
            double[] nudged = point.clone();
            nudged[at] += NUDGE;
            double[] there = function.apply(nudged);
            slopes[at] = new double[here.length];
            for (int index = 0; index < here.length; index++) {
                slopes[at][index] = (there[index] - here[index]) / NUDGE;
            }
        }
        return new Array2DRowRealMatrix(slopes, false);
    }

    /** Not to be changed. */
    public double[] parameters() {
        return best;
    }

    public double squares() {
        return least;
    }

    /** The variance that the errors of the parameters give some function of them, in residual variances: the delta method. */
    public double[] uncertainty(UnaryOperator<double[]> function) {
        if (best.length == 0) {
            return new double[function.apply(best).length];
        }
        RealMatrix slopes = slopes(residuals, best);
        RealMatrix information = slopes.multiplyTransposed(slopes);
        for (int at = 0; at < best.length; at++) {
            // A parameter that the data says nothing of is still of about the size 1.
            information.addToEntry(
                    at, at, least / slopes.getColumnDimension() + 1e-9 * information.getEntry(at, at) + 1e-12);
        }
        DecompositionSolver solver = new LUDecomposition(information, 0).getSolver();
        RealMatrix effects = slopes(function, best);
        return IntStream.range(0, effects.getColumnDimension())
                .mapToObj(effects::getColumnVector)
                .mapToDouble(effect -> Math.max(0, effect.dotProduct(solver.solve(effect))))
                .toArray();
    }
}
