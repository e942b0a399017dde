package org.polymine.kernels.series;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.polymine.api.Context;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/** Has a method forecast every series of a table, back-tests it, and makes the result. */
public final class Forecasting {
    private static final Drawing.Layer INTERVAL = Drawing.Layer.band("lower", "upper");

    private final Study study;
    private final List<Study.Found<Tested>> found;

    private record Tested(Outlook outlook, Backtest backtest) {
        Backtest.Step step(int index) {
            return backtest.steps().get(index);
        }

        List<Map.Entry<String, Double>> estimates() {
            return List.copyOf(outlook.model().estimates().entrySet());
        }
    }

    private Forecasting(Table input, ForecastParams params, Forecast.Method method, Context context) {
        study = new Study(input, params, context);
        found = study.each(series -> {
            series.require(Outlook.MIN_VALUES, "a forecast");
            Outlook outlook = new Outlook(series, series.length(), params.horizon(), params, method, context);
            return new Tested(
                    outlook,
                    Backtest.of(
                            series,
                            outlook.horizon(),
                            params.backtests(),
                            origin -> new Outlook(series, origin, outlook.horizon(), params, method, context),
                            context));
        });
    }

    public static Result run(Table input, ForecastParams params, Forecast.Method method, Context context) {
        Forecasting all = new Forecasting(input, params, method, context);
        Result result = Result.of("forecast", all.forecast())
                .with("accuracy", all.accuracy())
                .with("history", all.history().featured());
        Backtest pooled = new Backtest(all.found.stream()
                .flatMap(one -> one.result().backtest().steps().stream())
                .toList());
        if (!pooled.steps().isEmpty()) {
            result = result.with("backtest", all.backtest())
                    .withFigure("mae", pooled.mae(false))
                    .withFigure("rmse", pooled.rmse(false))
                    .withFigure("naive_mae", pooled.mae(true))
                    .withFigure("coverage", pooled.coverage());
        }
        return all.study.finish(
                result.with("estimates", all.estimates())
                        .withWarnings(all.about(
                                one -> params.backtests() > 0
                                        && one.backtest().steps().isEmpty(),
                                "Too short for a back-test: "))
                        .withWarnings(all.about(
                                one -> one.backtest().mae(false)
                                        > 1.1 * one.backtest().mae(true)
                                                + 1e-9
                                                        * Math.abs(one.outlook()
                                                                .centre(one.outlook()
                                                                        .origin())),
                                "In the back-test, the seasonal naive forecast did better for "))
                        .withWarnings(all.about(
                                one -> one.outlook().start() > 0,
                                "Only the latest " + Phrases.count(Outlook.MAX_VALUES, "step")
                                        + ", or four periods, were used of ")),
                all.found.size());
    }

    private List<String> about(Predicate<Tested> holds, String opening) {
        List<String> names = found.stream()
                .filter(one -> holds.test(one.result()))
                .map(one -> one.series().name())
                .toList();
        return names.isEmpty() ? List.of() : List.of(opening + Phrases.some(names) + ".");
    }

    private Report forecast() {
        ToIntFunction<Study.Row<Tested>> position = row -> row.series().length() + row.index();
        return study.drawn(
                withForecast(
                                study.rows(found, one -> one.outlook().horizon())
                                        .quantity(
                                                "time",
                                                study.timeType(),
                                                row -> row.series().time(position.applyAsInt(row))),
                                row -> row.result().outlook(),
                                position)
                        .number("seasonal_naive", row -> row.result().outlook().naive(position.applyAsInt(row))),
                Drawing.Plot.of(
                        "Forecast",
                        "time",
                        INTERVAL,
                        Drawing.Layer.line("forecast"),
                        Drawing.Layer.dashed("seasonal_naive")));
    }

    private Report history() {
        ToIntFunction<Study.Row<Tested>> position =
                row -> row.result().outlook().start() + row.index();
        return study.drawn(
                withForecast(
                        study.rows(found, one -> one.outlook().model().path().size())
                                .quantity(
                                        "time",
                                        study.timeType(),
                                        row -> row.series().time(position.applyAsInt(row)))
                                .number("value", row -> row.series().value(position.applyAsInt(row))),
                        row -> row.result().outlook(),
                        position),
                Drawing.Plot.of(
                        "Values and forecast",
                        "time",
                        INTERVAL,
                        Drawing.Layer.line("value"),
                        Drawing.Layer.dashed("forecast")));
    }

    private Report backtest() {
        Function<Study.Row<Tested>, Outlook> outlook =
                row -> row.result().step(row.index()).outlook();
        ToIntFunction<Study.Row<Tested>> position =
                row -> row.result().step(row.index()).position();
        return study.drawn(
                withForecast(
                                study.rows(found, one -> one.backtest().steps().size())
                                        .quantity(
                                                "origin",
                                                study.timeType(),
                                                row -> row.series()
                                                        .time(outlook.apply(row).origin() - 1))
                                        .quantity(
                                                "time",
                                                study.timeType(),
                                                row -> row.series().time(position.applyAsInt(row)))
                                        .whole(
                                                "step",
                                                row -> position.applyAsInt(row)
                                                        - outlook.apply(row).origin()
                                                        + 1L)
                                        .number("value", row -> row.series().value(position.applyAsInt(row))),
                                outlook,
                                position)
                        .number("seasonal_naive", row -> outlook.apply(row).naive(position.applyAsInt(row))),
                Drawing.Plot.of(
                        "Back-test",
                        "time",
                        Drawing.Layer.dots("value"),
                        Drawing.Layer.dots("forecast"),
                        Drawing.Layer.dots("seasonal_naive")));
    }

    private static <R> Listing<R> withForecast(
            Listing<R> rows, Function<R, Outlook> outlook, ToIntFunction<R> position) {
        return rows.number("forecast", row -> outlook.apply(row).centre(position.applyAsInt(row)))
                .number("lower", row -> outlook.apply(row).lower(position.applyAsInt(row)))
                .number("upper", row -> outlook.apply(row).upper(position.applyAsInt(row)));
    }

    /** A row for the model, then one for the seasonal naive forecast. */
    private Report accuracy() {
        Predicate<Study.Row<Tested>> naive = row -> row.index() == 1;
        return study.drawn(
                study.rows(found, one -> one.backtest().steps().isEmpty() ? 1 : 2)
                        .text(
                                "model",
                                row -> naive.test(row)
                                        ? "seasonal naive"
                                        : row.result().outlook().model().model())
                        .whole("period", row -> row.result().outlook().period())
                        .whole(
                                "forecasts",
                                row -> row.result().backtest().steps().size())
                        .number("mae", row -> row.result().backtest().mae(naive.test(row)))
                        .number("rmse", row -> row.result().backtest().rmse(naive.test(row)))
                        .number("mape", row -> row.result().backtest().mape(naive.test(row)))
                        .number(
                                "coverage",
                                row -> naive.test(row)
                                        ? Double.NaN
                                        : row.result().backtest().coverage()),
                new Drawing.Bars("Mean absolute error in the back-test", "model", List.of("mae")));
    }

    private Report estimates() {
        return study.rows(found, one -> one.estimates().size())
                .text("name", row -> row.result().estimates().get(row.index()).getKey())
                .number(
                        "value",
                        row -> row.result().estimates().get(row.index()).getValue())
                .report();
    }
}
