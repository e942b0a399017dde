package org.polymine.plugin.arima;

import java.util.Arrays;

/**
 * The Kalman filter of a stationary process, whose state is its own next values, by the Chandrasekhar recursions (Morf, Sidhu
 * and Kailath 1974). A step takes time in the longest lag, and not in its square.
 */
final class Filter {
    /** A change in the gain that is this small is over. */
    private static final double SETTLED = 1e-13;

    private final double[] ar;
    private final int[] lags;
    private final double[] state;
    private final double[] gain;
    private final double[] change;
    private double variance;
    private double weight;
    private boolean settled;

    Filter(double[] ar, double[] ma) {
        this.ar = ar;
        lags = Polynomials.lags(ar);
        int size = Math.max(ar.length - 1, ma.length);
        double[] covariances = Polynomials.autocovariances(ar, ma, size);
        state = new double[size];
        gain = Arrays.copyOfRange(covariances, 1, size + 1);
        change = gain.clone();
        variance = covariances[0];
        weight = -1 / variance;
    }

    double forecast() {
        return state[0];
    }

    /** Of the next error, in variances of the process's own errors. */
    double variance() {
        return Math.max(1, variance);
    }

    /** Moves on a step, given by how much the value exceeded its forecast. */
    void observe(double error) {
        advance(state);
        double surprise = error / variance();
        for (int at = 0; at < state.length; at++) {
            state[at] += gain[at] * surprise;
        }
        if (settled) {
            return;
        }
        double first = change[0];
        double before = variance();
        double size = 0;
        advance(change);
        for (int at = 0; at < state.length; at++) {
            double old = gain[at];
            gain[at] += change[at] * weight * first;
            change[at] -= old * first / before;
            size += change[at] * change[at];
        }
        variance += first * first * weight;
        weight *= before / variance();
        settled = size * Math.abs(weight) < SETTLED;
    }

    private void advance(double[] vector) {
        double next = 0;
        for (int lag : lags) {
            next -= ar[lag] * vector[vector.length - lag];
        }
        System.arraycopy(vector, 1, vector, 0, vector.length - 1);
        vector[vector.length - 1] = next;
    }
}
