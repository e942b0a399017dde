package org.polymine.plugin.regularities;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A curve through two columns, by least squares. A power or an exponential is fitted to the logarithms.
 *
 * @param fit the share of the variance of y that it explains, in y's own units
 */
record Equation(Form form, double a, double b, double c, double fit) {
    /** A form displaces a simpler one if it leaves at most this share of what that one left unexplained. */
    private static final double CLEARLY_BETTER = 0.8;

    /** In a few rows, chance alone does that, so twice the logarithm of the likelihood ratio must reach this too. */
    private static final double LEAST_DEVIANCE = 10;

    private static final double EXACT = 1e-12;

    /** Rounding may move the curve by this share of its height. */
    private static final double ROUNDING = 0.002;

    private static final int LEAST_DIGITS = 4;
    private static final int MOST_DIGITS = 16;

    /** From the simplest. */
    enum Form {
        LINEAR,
        POWER,
        EXPONENTIAL,
        LOGARITHMIC,
        INVERSE,
        QUADRATIC;

        double ofX(double x) {
            return switch (this) {
                case POWER, LOGARITHMIC -> Math.log(x);
                case INVERSE -> 1 / x;
                case LINEAR, EXPONENTIAL, QUADRATIC -> x;
            };
        }

        boolean takesLogOfY() {
            return this == POWER || this == EXPONENTIAL;
        }
    }

    /** None where the fit rests on a few outliers, and does little for the typical row. */
    static Optional<Equation> best(double[] xs, double[] ys) {
        Equation line = fitted(Form.LINEAR, xs, ys);
        Equation best = line;
        for (Form form : List.of(Form.POWER, Form.EXPONENTIAL, Form.LOGARITHMIC, Form.INVERSE, Form.QUADRATIC)) {
            Equation other = fitted(form, xs, ys);
            if (other.fit > best.fit && other.isClearlyBetterThan(form == Form.QUADRATIC ? best : line, xs.length)) {
                best = other;
            }
        }
        Equation chosen = best;
        double middle = median(Arrays.stream(ys));
        return Optional.of(chosen)
                .filter(equation -> Double.isFinite(equation.fit)
                        && median(IntStream.range(0, xs.length)
                                        .mapToDouble(row -> Math.abs(ys[row] - chosen.at(xs[row]))))
                                < median(Arrays.stream(ys).map(y -> Math.abs(y - middle))));
    }

    private boolean isClearlyBetterThan(Equation other, int rows) {
        return 1 - other.fit > EXACT
                && 1 - fit < Math.min(CLEARLY_BETTER, Math.exp(-LEAST_DEVIANCE / rows)) * (1 - other.fit);
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    /** Its fit is NaN where the form cannot take these values. */
    private static Equation fitted(Form form, double[] xs, double[] ys) {
        double[] us = Arrays.stream(xs).map(form::ofX).toArray();
        double[] vs = form.takesLogOfY() ? Arrays.stream(ys).map(Math::log).toArray() : ys;
        double centre = mean(us);
        double slope = slope(us, vs);
        double intercept = mean(vs) - slope * centre;
        Equation curve = new Equation(form, form.takesLogOfY() ? Math.exp(intercept) : intercept, slope, Double.NaN, 0);
        if (form == Form.QUADRATIC) {
            // The square, less its own line on x, is a term at right angles to the other two.
            double[] squares =
                    Arrays.stream(us).map(u -> (u - centre) * (u - centre)).toArray();
            double tilt = slope(us, squares);
            double level = mean(squares) - tilt * centre;
            Arrays.setAll(squares, row -> squares[row] - level - tilt * us[row]);
            double bend = slope(squares, vs);
            curve = new Equation(
                    form, intercept + bend * (centre * centre - level), slope - bend * (2 * centre + tilt), bend, 0);
        }
        double average = mean(ys);
        double left = 0;
        double spread = 0;
        for (int row = 0; row < xs.length; row++) {
            double error = ys[row] - curve.at(xs[row]);
            left += error * error;
            spread += (ys[row] - average) * (ys[row] - average);
        }
        return new Equation(form, curve.a, curve.b, curve.c, 1 - left / spread);
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    private static double slope(double[] us, double[] vs) {
        double meanU = mean(us);
        double meanV = mean(vs);
        double products = 0;
        double squares = 0;
        for (int row = 0; row < us.length; row++) {
            products += (us[row] - meanU) * (vs[row] - meanV);
            squares += (us[row] - meanU) * (us[row] - meanU);
        }
        return products / squares;
    }

    double at(double x) {
        if (form == Form.QUADRATIC) {
            return a + (b + c * x) * x;
        }
        return form.takesLogOfY() ? a * Math.exp(b * form.ofX(x)) : a + b * form.ofX(x);
    }

    /** With the fewest digits that give the same curve. Far from 0, as years are, the terms nearly cancel and need many. */
    Equation rounded(double[] xs) {
        DoubleSummaryStatistics heights = Arrays.stream(xs).map(this::at).summaryStatistics();
        double tolerance = ROUNDING * (heights.getMax() - heights.getMin());
        return IntStream.rangeClosed(LEAST_DIGITS, MOST_DIGITS)
                .mapToObj(digits -> new Equation(form, round(a, digits), round(b, digits), round(c, digits), fit))
                .filter(plain -> Arrays.stream(xs).allMatch(x -> Math.abs(plain.at(x) - at(x)) <= tolerance))
                .findFirst()
                .orElse(this);
    }

    private static double round(double value, int digits) {
        return Double.isFinite(value) ? new BigDecimal(value, new MathContext(digits)).doubleValue() : value;
    }

    String text(String x, String y) {
        return y + " = " + number(a)
                + switch (form) {
                    case LINEAR -> term(b) + " × " + x;
                    case POWER -> " × " + x + "^" + number(b);
                    case EXPONENTIAL -> " × exp(" + number(b) + " × " + x + ")";
                    case LOGARITHMIC -> term(b) + " × ln(" + x + ")";
                    case INVERSE -> term(b) + " / " + x;
                    case QUADRATIC -> term(b) + " × " + x + term(c) + " × " + x + "^2";
                };
    }

    private static String term(double factor) {
        return (factor < 0 ? " - " : " + ") + number(Math.abs(factor));
    }

    private static String number(double value) {
        BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
        return Math.abs(value) < 1e15 && Math.abs(value) >= 1e-6 ? digits.toPlainString() : digits.toString();
    }
}
