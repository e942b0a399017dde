package org.polymine.kernels.series;

import java.util.Map;
import org.polymine.api.Doubles;

/**
 * What a model of one series says.
 *
 * @param model its form, for people
 * @param path its forecast of each past value from those before, or NaN; then those of the steps to come
 * @param errors the standard error of each step to come
 * @param freedom the degrees of freedom of those
 * @param logarithmic whether the path and errors are those of the logarithm
 */
public record Forecast(
        String model, Map<String, Double> estimates, Doubles path, Doubles errors, int freedom, boolean logarithmic) {
    /** Fits a model, with all its choices, to the values that it is given and to nothing else. */
    @FunctionalInterface
    public interface Method {
        /**
         * Refuses in a sentence about "it".
         *
         * @param period 1 for none
         */
        Forecast forecast(double[] values, int period, int horizon);
    }

    /** Akaike's criterion for small samples (Hurvich and Tsai 1989), where the variance is one of the parameters. */
    public static double aicc(double deviance, int parameters, int values) {
        return values > parameters + 1
                ? deviance + 2.0 * parameters * values / (values - parameters - 1)
                : Double.POSITIVE_INFINITY;
    }

    /** How many values it was fitted to. */
    int origin() {
        return path.size() - errors.size();
    }

    /** So many standard errors from the path. Only the steps to come have any. */
    double at(int position, double deviations) {
        double value = path.get(position)
                + (deviations == 0
                        ? 0
                        : position < origin() ? Double.NaN : deviations * errors.get(position - origin()));
        return logarithmic ? Math.exp(Math.min(value, 700)) : value;
    }
}
