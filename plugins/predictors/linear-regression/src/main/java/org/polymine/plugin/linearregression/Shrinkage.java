package org.polymine.plugin.linearregression;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.kernels.features.Folds;
import org.polymine.kernels.linear.Covariances;
import org.polymine.kernels.words.Sheet;

/** The fit with a penalty, whose strength may be chosen by cross-validation. */
final class Shrinkage {
    private static final int FOLDS = 5;
    private static final int STRENGTHS = 25;

    private final Line line;
    private final boolean isLasso;
    private final Context context;
    private final Covariances all;

    /** The lasso's strength is in the target's units, and ridge's has none. */
    private final double unit;

    Shrinkage(Line line, LinearRegression.Penalty penalty, Context context) {
        this.line = line;
        this.context = context;
        isLasso = penalty == LinearRegression.Penalty.LASSO;
        all = new Covariances(line.design, line.target, line.data.weights(), context);
        unit = isLasso && line.moments.deviation() > 0 ? line.moments.deviation() : 1;
    }

    Result fit(@Nullable Double given) {
        if (given != null) {
            return fit(given / unit, Optional.empty());
        }
        double[] strengths = strengths();
        double[] errors = heldOutErrors(strengths);
        Sheet tried = new Sheet().number("strength", "held_out_rmse");
        int best = 0;
        for (int index = 0; index < STRENGTHS; index++) {
            tried.add(
                    strengths[index] * unit,
                    Math.sqrt(errors[index] / line.data.totalWeight()) * line.moments.deviation());
            best = errors[index] < errors[best] ? index : best;
        }
        return fit(strengths[best], Optional.of(tried.report()));
    }

    private Result fit(double strength, Optional<Report> tried) {
        Lasso lasso = new Lasso(all);
        boolean settled = !isLasso || lasso.solve(strength, 1e-10, context);
        double[] coefficients = all.withIntercept(isLasso ? lasso.slopes() : all.ridge(strength));
        Sheet sheet = new Sheet().text("term").number("coefficient").text("against");
        for (int term = 0; term < coefficients.length; term++) {
            sheet.add(line.terms.name(term), line.inOwnUnits(term, coefficients), line.terms.against(term));
        }
        Result result = Result.of("coefficients", sheet.report());
        return line.finish(tried.isPresent() ? result.with("strengths", tried.get()) : result, coefficients)
                .withFigure("strength", strength * unit)
                .withWarnings(
                        settled
                                ? List.of()
                                : List.of(
                                        "The lasso did not converge, as some terms are nearly dependent. Raise strength, or set penalty=ridge."));
    }

    /** Falling evenly in the logarithm, from one that leaves no slope, or next to none. */
    private double[] strengths() {
        double greatest =
                isLasso ? Arrays.stream(all.withTarget()).map(Math::abs).reduce(1e-9, Math::max) : 100;
        double decades = !isLasso ? 8 : line.data.rows() > line.design.width() ? 4 : 2;
        return IntStream.range(0, STRENGTHS)
                .mapToDouble(index -> greatest * Math.pow(10, -decades * index / (STRENGTHS - 1)))
                .toArray();
    }

    private double[] heldOutErrors(double[] strengths) {
        if (line.data.rows() < 2) {
            throw new RefusedException("Choosing the strength needs at least two rows. Set strength.");
        }
        Folds folds = new Folds(line.data, FOLDS, context.random(0));
        List<double[]> byFold = context.parallel(folds.count(), fold -> heldOutErrors(strengths, folds.held(fold)));
        return IntStream.range(0, STRENGTHS)
                .mapToDouble(index ->
                        byFold.stream().mapToDouble(errors -> errors[index]).sum())
                .toArray();
    }

    private double[] heldOutErrors(double[] strengths, int[] held) {
        double[] weights = line.data.weights().clone();
        Arrays.stream(held).forEach(row -> weights[row] = 0);
        Covariances rest = new Covariances(line.design, line.target, weights, context);
        Lasso lasso = new Lasso(rest);
        double[] errors = new double[STRENGTHS];
        for (int index = 0; index < STRENGTHS; index++) {
            context.checkCancelled();
            if (isLasso) {
                lasso.solve(strengths[index], 1e-5, context);
            }
            errors[index] = line.squaredErrors(
                    rest.withIntercept(isLasso ? lasso.slopes() : rest.ridge(strengths[index])), Arrays.stream(held));
        }
        return errors;
    }
}
