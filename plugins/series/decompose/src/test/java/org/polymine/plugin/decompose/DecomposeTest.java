package org.polymine.plugin.decompose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.series.Signals;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class DecomposeTest extends ConformanceKit {
    @Override
    protected Optional<Table> specimen(int rows) {
        return Optional.of(Signals.monthly(
                Signals.noisy(Math.min(rows, 120), rows, at -> 50 + 6 * Signals.wave(at, 12))));
    }

    private static List<Object> column(Outcome mined, String part, String name) {
        return Answers.part(mined, part).stream().map(row -> row.get(name)).toList();
    }

    @Test
    void findsThatTheNileFellAfter1898() {
        Outcome mined = trial().mine(Answers.shared("data/timeseries/nile.csv"));
        assertThat(column(mined, "shifts", "after")).containsExactly(1898L);
        assertThat((Double) column(mined, "shifts", "change").get(0)).isCloseTo(-247.78, within(0.01));
        assertThat(column(mined, "periods", "period")).isEmpty();
    }

    @Test
    void matchesTheAutocorrelationsOfR() {
        Outcome mined = trial().mine(Answers.shared("data/timeseries/air-passengers.csv"));
        for (String name : List.of("lag", "acf", "pacf")) {
            assertThat(Answers.numbers(Answers.part(mined, "acf"), name))
                    .containsExactly(
                            Answers.numbers(Trial.rows(Answers.shared("reference/air-passengers-acf.tsv")), name),
                            within(1e-9));
        }
        assertThat(Answers.part(mined, "periods"))
                .singleElement()
                .satisfies(
                        row -> assertThat(row).containsEntry("period", 12L).containsEntry("season", "multiplicative"));
        assertThat(Answers.part(mined, "components"))
                .allSatisfy(row -> assertThat(
                                (Double) row.get("trend") * (Double) row.get("season") * (Double) row.get("remainder"))
                        .isCloseTo((Double) row.get("value"), within(1e-9)));
    }

    @Test
    void findsNoPeriodOrShiftInNoiseWalksAndTrends() {
        Outcome mined = trial().mine(Signals.keyed(IntStream.range(0, 10)
                .boxed()
                .flatMap(seed -> Stream.of(
                        Signals.noisy(100, seed, at -> 0),
                        Signals.walk(100, 10 + seed),
                        Signals.noisy(100, 20 + seed, at -> 0.003 * at * at)))
                .toList()));
        assertThat(mined.summary()).containsEntry("periods", 0L).containsEntry("shifts", 0L);
        assertThat(Answers.figure(mined, "unusual"))
                .as("1 series in 100 may have one")
                .isLessThanOrEqualTo(2);
    }

    @Test
    void partsAPlantedSeasonShiftAndSpikeAcrossAGap() {
        double[] values = Signals.noisy(
                170,
                5,
                at -> at == 40
                        ? Double.NaN
                        : 0.1 * at + 5 * Signals.wave(at, 17) + (at >= 100 ? 7 : 0) + (at == 60 ? -9 : 0));
        Outcome mined = trial().mine(Signals.monthly(values));
        assertThat(column(mined, "periods", "period")).containsExactly(17L);
        assertThat(column(mined, "shifts", "time")).containsExactly(Signals.month(100));
        assertThat(column(mined, "unusual", "time")).containsExactly(Signals.month(60));
        assertThat(Answers.numbers(Answers.part(mined, "components"), "season"))
                .containsExactly(
                        IntStream.range(0, 170)
                                .mapToDouble(at -> 5 * Signals.wave(at, 17))
                                .toArray(),
                        within(1.2));
    }

    @Test
    void findsTwoPeriodsAndThoseOfSeriesWithoutNoise() {
        assertThat(column(
                        trial().mine(Signals.monthly(
                                Signals.noisy(300, 1, at -> 3 * Signals.wave(at, 7) + 3 * Signals.wave(at, 30)))),
                        "periods",
                        "period"))
                .containsExactly(7L, 30L);
        Outcome exact = trial().mine(Signals.monthly(IntStream.range(0, 80)
                .mapToDouble(at -> 0.2 * at + Signals.wave(at, 10))
                .toArray()));
        assertThat(column(exact, "periods", "period")).containsExactly(10L);
        assertThat(exact.summary()).containsEntry("shifts", 0L).containsEntry("unusual", 0L);
    }

    @Test
    void answersAlikeInAnyOrderOfRowsAndInAnyUnit() {
        double[] values = Signals.noisy(60, 2, at -> at < 25 ? 0 : 6);
        Table backwards = Signals.monthly(
                        Arrays.stream(values).map(value -> value * 1e-9).toArray())
                .select(IntStream.range(0, 60).map(row -> 59 - row).toArray());
        assertThat(column(trial().mine(backwards), "shifts", "time")).containsExactly(Signals.month(25));
    }

    @Test
    void findsTheSeasonOfAShortSeriesAndLittleUnusualAmongSmallCounts() {
        assertThat(column(
                        trial().mine(Signals.monthly(Signals.noisy(24, 1, at -> 20 * Signals.wave(at, 12)))),
                        "periods",
                        "period"))
                .containsExactly(12L);
        Outcome counts = trial().mine(Signals.monthly(Arrays.stream(Signals.noisy(200, 1, at -> 0))
                .map(value -> Math.max(0, Math.floor(value + 0.4)))
                .toArray()));
        assertThat(Answers.figure(counts, "unusual")).isLessThanOrEqualTo(2);
    }

    @Test
    void takesAStepInAShortSeriesForNoSeason() {
        Outcome mined = trial().mine(Signals.keyed(IntStream.range(4, 20)
                .mapToObj(cut -> Signals.noisy(26, cut, at -> at < cut ? 0 : 100))
                .toList()));
        assertThat(mined.summary()).containsEntry("periods", 0L);
        assertThat(column(mined, "shifts", "time"))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(4, 20).mapToObj(Signals::month).toList());
    }
}
