package org.polymine.kernels.linear;

import java.util.Arrays;
import java.util.Optional;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;
import org.polymine.api.Context;

/**
 * Minimises a {@link LogLoss} by Newton's method with step halving. Large penalised models take their steps by conjugate
 * gradients (Lin, Weng and Keerthi, "Trust region Newton method for large-scale logistic regression", 2008).
 *
 * <p>With no penalty, a fit has converged only once no row's sum moves any more. Where the classes can be separated, the
 * loss levels out too, but the sums keep growing (Albert and Anderson 1984).
 */
public final class LogisticFit {
    private static final int MAX_ITERATIONS = 100;

    /** Up to this many coefficients, factoring the second derivatives is quicker than iterating. */
    private static final int SMALL = 150;

    /** How a fit ended. */
    public enum Ending {
        CONVERGED,
        /** With no penalty: every row is on the right side of the boundaries, so larger coefficients always fit better. */
        SEPARATED,
        /** The coefficients kept moving. With no penalty, that is because some rows can be separated. */
        UNSETTLED
    }

    private final LogLoss loss;
    private final Context context;
    private final Ending ending;
    private LogLoss.Point point;
    private double[] lastStep;

    public LogisticFit(LogLoss loss, Context context) {
        this.loss = loss;
        this.context = context;
        point = loss.start();
        lastStep = new double[loss.size()];
        ending = loss.size() == 0 ? Ending.CONVERGED : descend();
    }

    private Ending descend() {
        boolean exact = loss.hasReference() && (!loss.isPenalised() || loss.size() <= SMALL);
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            context.checkCancelled();
            RealVector downhill = new ArrayRealVector(point.gradient(), false).mapMultiply(-1);
            Optional<RealVector> step = exact
                    ? FullCurvature.forStep(loss, point, context).map(solver -> solver.solve(downhill))
                    : Optional.of(new IteratedStep(loss, point, context).solve(downhill));
            if (step.isEmpty() || !advance(step.get().toArray())) {
                return Ending.UNSETTLED;
            }
            double gain = step.get().dotProduct(downhill);
            if (loss.isPenalised()) {
                if (gain <= 1e-8 * point.value) {
                    return Ending.CONVERGED;
                }
                continue;
            }
            double moved = Arrays.stream(loss.sums(lastStep))
                    .flatMapToDouble(Arrays::stream)
                    .map(Math::abs)
                    .max()
                    .orElseThrow();
            if (point.classifiesAll()) {
                return Ending.SEPARATED;
            } else if (moved < 1e-5) {
                return Ending.CONVERGED;
            } else if (moved > 0.1 && gain < 1e-11 * loss.meanWeight()) {
                return Ending.UNSETTLED;
            }
        }
        return Ending.UNSETTLED;
    }

    /** Returns whether some share of the step does not raise the loss, but for rounding. */
    private boolean advance(double[] step) {
        for (double factor = 1; factor > 1e-9; factor /= 2) {
            LogLoss.Point next = point.moved(step, factor);
            if (next.value <= point.value * (1 + 1e-13)) {
                point = next;
                lastStep = step;
                return true;
            }
        }
        return false;
    }

    public Ending ending() {
        return ending;
    }

    /** A class's coefficient for each of the design's columns. */
    public double[] coefficients(int ofClass) {
        return loss.slice(point.vector, ofClass);
    }

    /** Where a class's coefficients were still heading at the end. */
    public double[] heading(int ofClass) {
        return loss.slice(lastStep, ofClass);
    }

    public double logLikelihood() {
        return point.logLikelihood;
    }

    /** With no penalty: the covariances of the coefficients of the second class, then the third, and so on. */
    public Optional<double[][]> covariances() {
        return FullCurvature.exact(loss, point, context)
                .map(solver -> solver.getInverse().getData());
    }
}
