package org.polymine.plugin.arima;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Polynomials in the lag, as their coefficients from that of lag 0, which is 1. */
final class Polynomials {
    /** Keeps roots off the unit circle by more than rounding. */
    private static final double MAX_CORRELATION = 0.9999;

    private Polynomials() {}

    /** One with all roots outside the unit circle, from angles whose sines are its partial autocorrelations (Jones 1980). */
    static double[] stable(double[] angles, int from, int count) {
        double[] polynomial = {1};
        for (int order = 1; order <= count; order++) {
            double[] shorter = Arrays.copyOf(polynomial, order + 1);
            double correlation = MAX_CORRELATION * Math.sin(angles[from + order - 1]);
            polynomial = new double[order + 1];
            for (int lag = 0; lag <= order; lag++) {
                polynomial[lag] = shorter[lag] - correlation * shorter[order - lag];
            }
        }
        return polynomial;
    }

    /** The product, where the second is in lags of a period. */
    static double[] times(double[] plain, double[] seasonal, int period) {
        double[] product = new double[plain.length + period * (seasonal.length - 1)];
        for (int cycle = 0; cycle < seasonal.length; cycle++) {
            for (int lag = 0; lag < plain.length && seasonal[cycle] != 0; lag++) {
                product[lag + cycle * period] += plain[lag] * seasonal[cycle];
            }
        }
        return product;
    }

    static double[] differences(int count) {
        return count == 0 ? new double[] {1} : times(differences(count - 1), new double[] {1, -1}, 1);
    }

    /** The lags above 0 that have a coefficient. */
    static int[] lags(double[] polynomial) {
        return IntStream.range(1, polynomial.length)
                .filter(lag -> polynomial[lag] != 0)
                .toArray();
    }

    /** The first coefficients of a quotient: what one error does to each later value. */
    static double[] quotient(double[] above, double[] below, int count) {
        double[] quotient = Arrays.copyOf(above, count);
        int[] lags = lags(below);
        for (int at = 1; at < count; at++) {
            for (int lag : lags) {
                quotient[at] -= lag <= at ? below[lag] * quotient[at - lag] : 0;
            }
        }
        return quotient;
    }

    /** Of a stationary process with errors of variance 1, for lags from 0 to {@code last}. */
    static double[] autocovariances(double[] ar, double[] ma, int last) {
        double[] pure = autocovariances(ar, last + ma.length);
        double[] mixed = new double[last + 1];
        int[] lags = IntStream.concat(IntStream.of(0), Arrays.stream(lags(ma))).toArray();
        for (int one : lags) {
            for (int other : lags) {
                for (int lag = 0; lag <= last; lag++) {
                    mixed[lag] += ma[one] * ma[other] * pure[Math.abs(lag + one - other)];
                }
            }
        }
        return mixed;
    }

    /** By Levinson's recursion, run down to the first order and up again. */
    private static double[] autocovariances(double[] ar, int last) {
        int order = ar.length - 1;
        double[][] shorter = new double[order + 1][];
        shorter[order] = ar;
        double[] covariances = new double[last + 1];
        covariances[0] = 1;
        for (int size = order; size > 0; size--) {
            double[] longer = shorter[size];
            double left = Math.max(1e-12, 1 - longer[size] * longer[size]);
            covariances[0] /= left;
            shorter[size - 1] = new double[size];
            for (int lag = 0; lag < size; lag++) {
                shorter[size - 1][lag] = (longer[lag] - longer[size] * longer[size - lag]) / left;
            }
        }
        for (int lag = 1; lag <= last; lag++) {
            double[] predictor = shorter[Math.min(lag, order)];
            for (int back = 1; back < predictor.length; back++) {
                covariances[lag] -= predictor[back] * covariances[lag - back];
            }
        }
        return covariances;
    }
}
