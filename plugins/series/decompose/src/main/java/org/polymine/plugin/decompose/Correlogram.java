package org.polymine.plugin.decompose;

import org.polymine.api.Context;
import org.polymine.kernels.series.Values;

/** The autocorrelations of some values round their mean, and the partial ones by Durbin and Levinson's recursion. A gap adds nothing to a sum. */
final class Correlogram {
    /** From lag 1; NaN for a constant series. */
    final double[] acf;

    final double[] pacf;
    /** Which noise stays within 19 times in 20. */
    final double bound;

    Correlogram(double[] series, int lags, Context context) {
        double[] values = Values.map(Values.standardised(series), value -> Double.isNaN(value) ? 0 : value);
        double variance = Values.variance(values) > 1e-20 ? products(values, 0) : Double.NaN;
        acf = new double[lags];
        pacf = new double[lags];
        bound = 1.96 / Math.sqrt(Values.known(series).length);
        double[] predictor = new double[0];
        double unexplained = 1;
        for (int order = 0; order < lags; order++) {
            context.checkCancelled();
            acf[order] = products(values, order + 1) / variance;
            double left = acf[order];
            for (int back = 0; back < order; back++) {
                left -= predictor[back] * acf[order - 1 - back];
            }
            pacf[order] = left / unexplained;
            unexplained *= 1 - pacf[order] * pacf[order];
            double[] longer = new double[order + 1];
            for (int back = 0; back < order; back++) {
                longer[back] = predictor[back] - pacf[order] * predictor[order - 1 - back];
            }
            longer[order] = pacf[order];
            predictor = longer;
        }
    }

    private static double products(double[] values, int lag) {
        double sum = 0;
        for (int at = lag; at < values.length; at++) {
            sum += values[at] * values[at - lag];
        }
        return sum;
    }
}
