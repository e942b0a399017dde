package org.polymine.plugin.linearregression;

import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Result;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.linear.OwnUnits;
import org.polymine.kernels.statistics.Moments;

/** The problem that every kind of fit solves: a standardised target, to be predicted from a design. */
final class Line {
    final Terms terms;
    final Training data;
    final Design design;
    final double[] target;
    final Moments moments;
    private final Encoder encoder;

    Line(Terms terms, Context context) {
        this.terms = terms;
        data = terms.data();
        encoder = new Encoder(terms);
        design = encoder.design(context);
        target = data.standardNumbers();
        moments = data.targetMoments();
    }

    /** The weighted sum of some rows' squared errors, in standard units. */
    double squaredErrors(double[] coefficients, IntStream rows) {
        return rows.mapToDouble(row -> data.weights()[row] * Math.pow(target[row] - design.dot(row, coefficients), 2))
                .sum();
    }

    double squaredErrors(double[] coefficients) {
        return squaredErrors(coefficients, IntStream.range(0, data.rows()));
    }

    /** Those of predicting the mean. */
    double totalSquares() {
        return squaredErrors(new double[design.width()]);
    }

    /** A term's coefficient in the units of its column and of the target. */
    double inOwnUnits(int term, double[] coefficients) {
        return new OwnUnits(terms, term).coefficient(coefficients) * moments.deviation()
                + (term == 0 ? moments.mean() : 0);
    }

    /** Adds the model and its fit to the parts that describe it. */
    Result finish(Result parts, double[] coefficients) {
        Result result = parts.with(
                "network", encoder.network(List.of(), List.of(encoder.inTargetUnits(encoder.sum(coefficients)))));
        return moments.deviation() > 0
                ? result.withFigure("r2", 1 - squaredErrors(coefficients) / totalSquares())
                : result.withWarnings(
                        List.of("The target has the same value in every row, so there is nothing to explain."));
    }
}
