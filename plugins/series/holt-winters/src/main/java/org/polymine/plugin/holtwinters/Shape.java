package org.polymine.plugin.holtwinters;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Arrays;
import java.util.Locale;
import java.util.PrimitiveIterator;

/**
 * One form of the model, and how a vector of free parameters stands for it: an angle for each weight, whose squared sine
 * keeps that in range, then the starting level and slope.
 */
record Shape(HoltWinters.Trend trend, HoltWinters.Season season, int period, HoltWinters.Params params) {
    /** The weights as Winters defines them, and the damping. */
    record Weights(double alpha, double beta, double gamma, double phi) {}

    boolean hasTrend() {
        return trend != HoltWinters.Trend.NONE;
    }

    boolean multiplies() {
        return season == HoltWinters.Season.MULTIPLICATIVE;
    }

    int angles() {
        return (params.alpha() == null ? 1 : 0)
                + (hasTrend() && params.beta() == null ? 1 : 0)
                + (period > 1 && params.gamma() == null ? 1 : 0)
                + (trend == HoltWinters.Trend.DAMPED ? 1 : 0);
    }

    int size() {
        return angles() + (hasTrend() ? 2 : 1);
    }

    /** How many numbers are learned from the values, by fitting or otherwise. */
    int estimated() {
        return size() + period - 1;
    }

    Weights weights(double[] parameters) {
        PrimitiveIterator.OfDouble free = Arrays.stream(parameters, 0, angles())
                .map(angle -> Math.pow(Math.sin(angle), 2))
                .iterator();
        return new Weights(
                requireNonNullElseGet(params.alpha(), free::nextDouble),
                hasTrend() ? requireNonNullElseGet(params.beta(), free::nextDouble) : 0,
                period > 1 ? requireNonNullElseGet(params.gamma(), free::nextDouble) : 0,
                trend == HoltWinters.Trend.DAMPED ? 0.8 + 0.18 * free.nextDouble() : 1);
    }

    String describe() {
        return ((hasTrend() ? trend.name() : "no") + " trend, " + (period > 1 ? season.name() : "no") + " season")
                .toLowerCase(Locale.ROOT);
    }
}
