package org.polymine.kernels.series;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

/** What holds of every method of forecasting. */
public abstract class ForecasterKit extends ConformanceKit {
    @Override
    protected Optional<Table> specimen(int rows) {
        return Optional.of(Signals.monthly(
                Signals.noisy(Math.min(rows, 36), rows, at -> 50 + at + 6 * Signals.wave(at, 4))));
    }

    @Override
    protected Map<String, String> params() {
        return Map.of("backtests", "1");
    }

    /** Its model and the seasonal naive forecast, fitted on ten years and tested on two. */
    protected static List<Map<String, Object>> onAirPassengers(Trial trial) {
        return Answers.part(
                trial.param("horizon", 24).mine(Answers.shared("data/timeseries/air-passengers.csv")), "accuracy");
    }

    protected static double referenceError(String model) {
        return Trial.rows(Answers.shared("reference/air-passengers-errors.tsv")).stream()
                .filter(row -> model.equals(row.get("model")))
                .mapToDouble(row -> (Double) row.get("mae"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    protected void backtestsAsIfTheFutureWereUnknown() {
        double[] values = Signals.noisy(52, 1, at -> at < 46 ? 50 + 5 * Signals.wave(at, 4) : -900.0 * at);
        List<Map<String, Object>> tested =
                Answers.part(trial().param("horizon", 6).mine(Signals.monthly(values)), "backtest");
        List<Map<String, Object>> early =
                Answers.part(trial().param("horizon", 6).mine(Signals.monthly(Arrays.copyOf(values, 46))), "forecast");
        assertThat(tested.get(0))
                .containsEntry("origin", Signals.month(45))
                .containsEntry("seasonal_naive", values[42]);
        assertThat(tested).zipSatisfy(early, (back, ahead) -> assertThat(back).containsAllEntriesOf(ahead));
    }

    @Test
    protected void givesIntervalsThatHoldTheirShare() {
        List<double[]> all =
                IntStream.range(0, 60).mapToObj(seed -> Signals.walk(55, seed)).toList();
        List<Map<String, Object>> forecasts = Answers.part(
                trial().param("horizon", 5)
                        .param("period", 1)
                        .param("level", 0.8)
                        .param("backtests", 0)
                        .mine(Signals.keyed(all.stream()
                                .map(values -> Arrays.copyOf(values, 50))
                                .toList())),
                "forecast");
        assertThat(IntStream.range(0, forecasts.size())
                        .mapToDouble(index -> {
                            Map<String, Object> row = forecasts.get(index);
                            double value = all.get(Integer.parseInt(
                                    row.get("series").toString().substring(1)))[50 + index % 5];
                            return value >= (Double) row.get("lower") && value <= (Double) row.get("upper") ? 1 : 0;
                        })
                        .average()
                        .orElseThrow())
                .isBetween(0.7, 0.9);
    }

    @Test
    protected void continuesAnExactSeriesAcrossGapsAndLeavesOutAnEmptyOne() {
        IntToDoubleFunction exact = at -> 20 + 0.5 * at + new double[] {3, -1, 4, -6}[at % 4];
        double[] values = IntStream.range(0, 40)
                .mapToDouble(at -> at == 21 || at == 30 ? Double.NaN : exact.applyAsDouble(at))
                .toArray();
        Outcome mined = trial().mine(Signals.keyed(List.of(values, Values.map(values, value -> Double.NaN))));
        assertThat(Answers.numbers(Answers.part(mined, "forecast"), "forecast"))
                .containsExactly(IntStream.range(40, 44).mapToDouble(exact).toArray(), within(0.05));
        assertThat(Answers.part(mined, "problems"))
                .extracting(row -> row.get("problem"))
                .containsExactly("gap", "gap", "left out");
    }
}
