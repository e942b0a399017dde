package org.polymine.plugin.arima;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Doubles;
import org.polymine.kernels.series.Forecast;
import org.polymine.kernels.series.LeastSquares;
import org.polymine.kernels.series.Values;

/**
 * One model fitted to one series. With each error scaled by its deviation, and all by the geometric mean of those, the
 * likelihood is greatest where their squares are least (Ansley 1979). A gap is passed over as it was forecast, and adds
 * nothing to the likelihood, which is then no longer exact.
 */
final class Estimation {
    private static final double MAX_ERROR = 1e12;
    private static final List<String> NAMES = List.of("ar", "ma", "sar", "sma");

    private final Specification form;
    private final double centre;
    private final double unit;
    private final double[] values;
    private final double[] differencing;
    private final double meanChange;
    private final int count;
    private final LeastSquares fit;

    /** One pass over the values, and beyond them. */
    private final class Pass {
        final double[][] factors = new double[NAMES.size()][];
        final double[] forecasts;
        final double[] errors = new double[count];
        final double constant;
        /** The summed squares of what the errors of so many steps do to the last of them. */
        final double[] spreads;

        double logVariances;

        Pass(double[] parameters, int horizon) {
            int[] sizes = {
                form.plain().ar(),
                form.plain().ma(),
                form.seasonal().ar(),
                form.seasonal().ma()
            };
            for (int factor = 0, from = 0; factor < sizes.length; from += sizes[factor++]) {
                factors[factor] = Polynomials.stable(parameters, from, sizes[factor]);
            }
            constant = form.constant() ? meanChange + parameters[parameters.length - 1] : 0;
            double[] ar = Polynomials.times(factors[0], factors[2], form.period());
            double[] ma = Polynomials.times(factors[1], factors[3], form.period());
            forecasts = new double[values.length + horizon];
            spreads = Polynomials.quotient(
                    ma, Polynomials.times(ar, differencing, 1), forecasts.length - form.lost() - count + 1);
            Arrays.setAll(spreads, at -> spreads[at] * spreads[at] + (at == 0 ? 0 : spreads[at - 1]));
            run(new Filter(ar, ma));
        }

        private void run(Filter filter) {
            double[] path = Arrays.copyOf(values, forecasts.length);
            int[] lags = Polynomials.lags(differencing);
            Arrays.fill(forecasts, 0, form.lost(), Double.NaN);
            for (int at = form.lost(), known = 0, unseen = 0; at < path.length; at++) {
                double forecast = constant + filter.forecast();
                for (int lag : lags) {
                    forecast -= differencing[lag] * path[at - lag];
                }
                forecasts[at] = Math.abs(forecast) < MAX_ERROR ? forecast : MAX_ERROR;
                if (at < values.length && !Double.isNaN(values[at])) {
                    double variance = filter.variance() < MAX_ERROR ? filter.variance() * spreads[unseen] : MAX_ERROR;
                    errors[known++] = (path[at] - forecasts[at]) / Math.sqrt(variance);
                    logVariances += variance == 1 ? 0 : Math.log(variance);
                    unseen = 0;
                } else {
                    path[at] = forecasts[at];
                    unseen++;
                }
                filter.observe(path[at] - forecasts[at]);
            }
        }
    }

    /** {@code bridged} has guesses in the gaps, of which those that the differences use up are taken. */
    Estimation(double[] series, double[] bridged, Specification form, Context context) {
        this.form = form;
        centre = form.constant() || form.differences() > 0 ? Values.mean(series) : 0;
        unit = Values.unit(series);
        values = IntStream.range(0, series.length)
                .mapToDouble(at -> ((at < form.lost() ? bridged[at] : series[at]) - centre) / unit)
                .toArray();
        differencing = Polynomials.times(
                Polynomials.differences(form.plain().differences()),
                Polynomials.differences(form.seasonal().differences()),
                form.period());
        meanChange = form.differences() == 1 ? Values.mean(Values.differences(values, form.lost())) : 0;
        count = usable(series, form);
        // Where the two sides start alike they cancel, and neither has a slope of its own.
        double[] start = new double[form.parameters()];
        Arrays.fill(start, form.plain().ar(), form.plain().terms(), 0.1);
        Arrays.fill(
                start,
                form.plain().terms() + form.seasonal().ar(),
                form.plain().terms() + form.seasonal().terms(),
                0.1);
        fit = new LeastSquares(
                parameters -> {
                    Pass pass = new Pass(parameters, 0);
                    double factor = Math.exp(pass.logVariances / count / 2);
                    return Values.map(pass.errors, error -> error * factor);
                },
                List.of(start),
                context);
    }

    /** How many values would enter the likelihood. */
    static int usable(double[] series, Specification form) {
        return (int) IntStream.range(form.lost(), series.length)
                .filter(at -> !Double.isNaN(series[at]))
                .count();
    }

    Specification form() {
        return form;
    }

    /** An exact fit counts as one to within rounding, so that the simplest is chosen. */
    private double deviance() {
        return count * (Math.log(2 * Math.PI * Math.max(1e-18, fit.squares() / count)) + 2 * Math.log(unit) + 1);
    }

    double criterion() {
        return Forecast.aicc(deviance(), form.parameters() + 1, count);
    }

    Forecast forecast(int horizon, boolean logarithmic) {
        Pass pass = new Pass(fit.parameters(), horizon);
        int freedom = count - form.parameters();
        double squares = Arrays.stream(pass.errors).map(error -> error * error).sum();
        double[] ofParameters = fit.uncertainty(parameters ->
                Arrays.copyOfRange(new Pass(parameters, horizon).forecasts, values.length, values.length + horizon));
        int unseen =
                values.length - 1 - Arrays.stream(Values.known(values)).max().orElseThrow();
        double[] errors = new double[horizon];
        Arrays.setAll(
                errors,
                step -> unit * Math.sqrt(fit.squares() / freedom * (pass.spreads[unseen + step] + ofParameters[step])));
        Map<String, Double> estimates = new LinkedHashMap<>();
        for (int factor = 0; factor < NAMES.size(); factor++) {
            for (int lag = 1; lag < pass.factors[factor].length; lag++) {
                estimates.put(NAMES.get(factor) + lag, (factor % 2 == 0 ? -1 : 1) * pass.factors[factor][lag]);
            }
        }
        if (form.constant()) {
            estimates.put(
                    form.lost() == 0 ? "mean" : "drift",
                    form.lost() == 0 ? centre + unit * pass.constant : unit * pass.constant / form.lost());
        }
        estimates.put("variance", unit * unit * squares / count);
        estimates.put("log_likelihood", -deviance() / 2);
        estimates.put("aicc", Double.isFinite(criterion()) ? criterion() : Double.NaN);
        return new Forecast(
                form.describe() + (logarithmic ? " of the logarithm" : ""),
                estimates,
                Doubles.of(Values.map(pass.forecasts, forecast -> centre + unit * forecast)),
                Doubles.of(errors),
                freedom,
                logarithmic);
    }
}
