package org.polymine.kernels.series;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;

/** One forecast of a series, made from the values before some position alone, beside the seasonal naive one. */
final class Outlook {
    /** Older values say little more about a model, and cost time. */
    static final int MAX_VALUES = 5000;

    static final int MIN_VALUES = 4;
    private static final int MAX_PERIOD = 400;
    /** A level can follow a longer season by itself, as it does the year of daily values. */
    private static final int SHORT_PERIOD = 200;

    private final Series series;
    private final int start;
    private final int origin;
    private final int period;
    private final Forecast forecast;
    private final double deviations;

    Outlook(
            Series series,
            int origin,
            @Nullable Integer horizon,
            ForecastParams params,
            Forecast.Method method,
            Context context) {
        this.series = series;
        this.origin = origin;
        Integer given = params.period();
        int earliest = Math.max(0, origin - Math.max(MAX_VALUES, given == null ? 0 : 4 * given));
        start = IntStream.range(earliest, origin)
                .filter(at -> !Double.isNaN(series.value(at)))
                .findFirst()
                .orElse(earliest);
        double[] values = Arrays.copyOfRange(series.values(), start, origin);
        if (Values.known(values).length < MIN_VALUES) {
            throw new RefusedException("It has fewer than " + MIN_VALUES + " recent values, which a forecast needs.");
        } else if (given != null && 2 * given > values.length) {
            throw new RefusedException("It has " + Phrases.count(values.length, "step") + ", and a period of " + given
                    + " needs twice that many.");
        }
        period = given != null ? given : period(values, series.cadence().seasons(), context);
        forecast = method.forecast(values, period, horizon != null ? horizon : period > 1 ? period : 10);
        deviations = new TDistribution(forecast.freedom()).inverseCumulativeProbability((1 + params.level()) / 2);
    }

    /** The clearest short period, or a longer one that holds it; failing those, any that is found, or the calendar's. */
    private static int period(double[] values, List<Integer> seasons, Context context) {
        List<Integer> found = Periods.find(values, seasons, context);
        List<Integer> brief =
                found.stream().filter(length -> length <= SHORT_PERIOD).toList();
        return Stream.of(
                        brief.stream()
                                .filter(length -> length % brief.get(0) == 0)
                                .sorted(Comparator.reverseOrder()),
                        found.stream(),
                        seasons.stream().limit(1))
                .flatMap(lengths -> lengths)
                .filter(length -> length <= MAX_PERIOD && 2 * length <= values.length)
                .findFirst()
                .orElse(1);
    }

    /** The position of the first value that it was fitted to. */
    int start() {
        return start;
    }

    /** The position of the first value that it forecasts. */
    int origin() {
        return origin;
    }

    int horizon() {
        return forecast.errors().size();
    }

    int period() {
        return period;
    }

    Forecast model() {
        return forecast;
    }

    double centre(int position) {
        return forecast.at(position - start, 0);
    }

    double lower(int position) {
        return forecast.at(position - start, -deviations);
    }

    double upper(int position) {
        return forecast.at(position - start, deviations);
    }

    /** The latest value before the origin in the same phase or, failing that, in any. */
    double naive(int position) {
        return IntStream.concat(
                        IntStream.iterate(
                                position - ((position - origin) / period + 1) * period,
                                at -> at >= 0,
                                at -> at - period),
                        IntStream.iterate(origin - 1, at -> at >= 0, at -> at - 1))
                .mapToDouble(series::value)
                .filter(value -> !Double.isNaN(value))
                .findFirst()
                .orElseThrow();
    }
}
