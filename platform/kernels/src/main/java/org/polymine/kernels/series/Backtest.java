package org.polymine.kernels.series;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;

/** Forecasts of a series from earlier origins, a horizon apart, beside what came (Tashman 2000). */
record Backtest(List<Step> steps) {
    private static final int MIN_TRAINING = 8;

    /** One value that was forecast. */
    record Step(Outlook outlook, int position, double value) {
        double error(boolean naive) {
            return value - (naive ? outlook.naive(position) : outlook.centre(position));
        }
    }

    /** Origins leave at least half the series to learn from. Where that is tight, they move closer together. */
    static Backtest of(Series series, int horizon, int count, IntFunction<Outlook> from, Context context) {
        int earliest = Math.max(MIN_TRAINING, (series.length() + 1) / 2);
        int latest = Math.max(earliest, series.length() - horizon);
        int spacing = Math.max(1, Math.min(horizon, (latest - earliest) / Math.max(1, count - 1)));
        int[] origins = IntStream.range(0, count)
                .map(back -> latest - back * spacing)
                .filter(origin -> origin >= earliest && origin < series.length())
                .sorted()
                .toArray();
        return new Backtest(context.parallel(origins.length, index -> steps(series, origins[index], from)).stream()
                .flatMap(List::stream)
                .toList());
    }

    private static List<Step> steps(Series series, int origin, IntFunction<Outlook> from) {
        try {
            Outlook outlook = from.apply(origin);
            return IntStream.range(origin, origin + outlook.horizon())
                    .mapToObj(position -> new Step(outlook, position, series.value(position)))
                    .filter(step -> !Double.isNaN(step.value()))
                    .toList();
        } catch (RefusedException tooEarly) {
            return List.of();
        }
    }

    double mae(boolean naive) {
        return mean(step -> Math.abs(step.error(naive)));
    }

    double rmse(boolean naive) {
        return Math.sqrt(mean(step -> Math.pow(step.error(naive), 2)));
    }

    /** NaN where a value is 0. */
    double mape(boolean naive) {
        return mean(step -> step.value() == 0 ? Double.NaN : Math.abs(step.error(naive) / step.value()));
    }

    double coverage() {
        return mean(step -> step.value() >= step.outlook().lower(step.position())
                        && step.value() <= step.outlook().upper(step.position())
                ? 1
                : 0);
    }

    private double mean(ToDoubleFunction<Step> measure) {
        return steps.stream().mapToDouble(measure).average().orElse(Double.NaN);
    }
}
