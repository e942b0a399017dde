package org.polymine.plugin.linearregression;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.special.Beta;
import org.polymine.api.Context;
import org.polymine.api.Ints;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.kernels.linear.OwnUnits;
import org.polymine.kernels.linear.Sweep;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.Sheet;

/** The fit with no penalty, and its tests. */
final class LeastSquares {
    /** Errors that are a smaller share of the target's squares are rounding. */
    private static final double EXACT = 1e-24;

    private final Line line;
    private final Context context;
    private final int width;
    private final Sweep sweep;

    LeastSquares(Line line, Context context) {
        this.line = line;
        this.context = context;
        width = line.design.width();
        double[][] products = Arrays.copyOf(line.design.crossProducts(line.data.weights(), context), width + 1);
        double[] withTarget = weightedSums(line.target);
        for (int term = 0; term < width; term++) {
            products[term] = Arrays.copyOf(products[term], width + 1);
            products[term][width] = withTarget[term];
        }
        products[width] = Arrays.copyOf(withTarget, width + 1);
        products[width][width] = line.totalSquares();
        sweep = new Sweep(products);
    }

    private double[] weightedSums(double[] values) {
        return line.design.sum(IntStream.range(0, values.length)
                .mapToDouble(row -> line.data.weights()[row] * values[row])
                .toArray());
    }

    Result fit(LinearRegression.Params params) {
        LinearRegression.Selection selection = params.selection();
        boolean fromAll =
                selection == LinearRegression.Selection.NONE || selection == LinearRegression.Selection.BACKWARD;
        sweep.enterAll(IntStream.range(0, fromAll ? width : 1), line.data.rows(), context);
        Optional<Report> steps = selection == LinearRegression.Selection.NONE
                ? Optional.empty()
                : Optional.of(new Stepwise(line, sweep, params).search(context));

        double[] coefficients = coefficients();
        double errors = line.squaredErrors(coefficients);
        double freedom = line.data.totalWeight() - sweep.size();
        boolean testable = freedom > 1e-6 && errors > EXACT * line.totalSquares();
        Result result =
                Result.of("coefficients", table(coefficients, testable ? errors / freedom : Double.NaN, freedom));
        result = line.finish(steps.isPresent() ? result.with("steps", steps.get()) : result, coefficients)
                .withWarnings(dependents(steps.isPresent()));
        if (testable) {
            return withTests(result, errors, freedom);
        }
        return result.withWarnings(
                List.of(
                        freedom > 1e-6
                                ? "The fit is exact, so there are no standard errors or p-values."
                                : "There are no more rows than terms, so the fit is exact, cannot be tested and may predict badly. Set penalty=ridge."));
    }

    /** One round of refinement wins back the digits that cross products lose on nearly dependent terms. */
    private double[] coefficients() {
        int[] kept = sweep.terms();
        double[] coefficients = new double[width];
        for (int term : kept) {
            coefficients[term] = sweep.at(term, width);
        }
        double[] residuals = line.design.times(coefficients);
        Arrays.setAll(residuals, row -> line.target[row] - residuals[row]);
        double[] leftOver = weightedSums(residuals);
        for (int term : kept) {
            for (int other : kept) {
                coefficients[term] += sweep.at(term, other) * leftOver[other];
            }
        }
        return coefficients;
    }

    /** The variance of the errors is NaN where nothing can be tested. */
    private Report table(double[] coefficients, double variance, double freedom) {
        Sheet sheet = new Sheet()
                .text("term")
                .number("coefficient", "std_error", "t", "p")
                .text("against");
        for (int term : sweep.terms()) {
            double coefficient = line.inOwnUnits(term, coefficients);
            double error = line.moments.deviation()
                    * new OwnUnits(line.terms, term)
                            .standardError((one, other) ->
                                    sweep.has(one) && sweep.has(other) ? variance * sweep.at(one, other) : 0);
            double t = coefficient / error;
            sheet.add(
                    line.terms.name(term),
                    coefficient,
                    error,
                    t,
                    Double.isNaN(t) ? t : beyond(t * t, 1, freedom),
                    line.terms.against(term));
        }
        return sheet.report();
    }

    private Result withTests(Result result, double errors, double freedom) {
        double total = line.totalSquares();
        double variance = errors / freedom;
        int slopes = sweep.size() - 1;
        Result tested = result.withFigure("adjusted_r2", 1 - variance / (total / (freedom + slopes)))
                .withFigure("residual_se", Math.sqrt(variance) * line.moments.deviation());
        if (slopes == 0) {
            return tested;
        }
        double ratio = Math.max(0, total - errors) / slopes / variance;
        return tested.withFigure("f", ratio).withFigure("f_p", beyond(ratio, slopes, freedom));
    }

    /** The upper tail of the F distribution, taken directly so that small values keep their digits. */
    private static double beyond(double ratio, int slopes, double freedom) {
        // By this many degrees of freedom the tail has stopped changing, and with far more its argument rounds to 1.
        double bounded = Math.min(freedom, 1e9);
        return Beta.regularizedBeta(bounded / (bounded + slopes * ratio), bounded / 2, slopes / 2.0);
    }

    /** After a selection, only the terms of chosen columns are missed. */
    private List<String> dependents(boolean selected) {
        List<String> names = line.terms.byInput().stream()
                .map(Ints::toArray)
                .filter(group -> !selected || Arrays.stream(group).anyMatch(sweep::has))
                .flatMapToInt(Arrays::stream)
                .filter(term -> !sweep.has(term))
                .mapToObj(line.terms::name)
                .toList();
        return names.isEmpty()
                ? List.of()
                : List.of("Left out as dependent on other terms: " + Phrases.some(names) + ".");
    }
}
