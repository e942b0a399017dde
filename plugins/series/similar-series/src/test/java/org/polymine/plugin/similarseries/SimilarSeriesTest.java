package org.polymine.plugin.similarseries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.series.Signals;
import org.polymine.testkit.ConformanceKit;

class SimilarSeriesTest extends ConformanceKit {
    private static final int WINDOW = 8;
    private static final int LENGTH = 70;

    @Override
    protected Optional<Table> specimen(int rows) {
        return Optional.of(Signals.monthly(
                Signals.noisy(Math.min(rows, 120), rows, at -> 50 + 6 * Signals.wave(at, 12))));
    }

    private record Stretch(String series, int start, List<Double> shape) {
        double distance(Stretch other) {
            return Math.sqrt(IntStream.range(0, WINDOW)
                    .mapToDouble(at -> Math.pow(shape.get(at) - other.shape.get(at), 2))
                    .sum());
        }

        boolean overlaps(Stretch other) {
            return series.equals(other.series) && Math.abs(start - other.start) < WINDOW;
        }
    }

    /** Walks with a gap, a flat run, a spike and very different scales. */
    private static List<double[]> awkward(int seed) {
        double[] first = Signals.walk(LENGTH, seed);
        double[] second = Arrays.stream(Signals.walk(LENGTH, seed + 100))
                .map(value -> 1e6 + 50 * value)
                .toArray();
        first[20] = Double.NaN;
        first[40] = 1e7;
        Arrays.fill(second, 30, 30 + WINDOW, 1e6);
        return List.of(first, second);
    }

    private static List<Stretch> stretches(List<double[]> all) {
        List<Stretch> stretches = new ArrayList<>();
        for (int series = 0; series < all.size(); series++) {
            for (int start = 0; start + WINDOW <= LENGTH; start++) {
                double[] own = Arrays.copyOfRange(all.get(series), start, start + WINDOW);
                double mean = Arrays.stream(own).average().orElseThrow();
                double deviation = Math.sqrt(Arrays.stream(own)
                        .map(value -> Math.pow(value - mean, 2))
                        .average()
                        .orElseThrow());
                if (deviation > 0) {
                    stretches.add(new Stretch(
                            "s" + series,
                            start,
                            Arrays.stream(own)
                                    .mapToObj(value -> (value - mean) / deviation)
                                    .toList()));
                }
            }
        }
        return stretches;
    }

    @Test
    void agreesWithBruteForce() {
        for (int seed = 0; seed < 3; seed++) {
            Outcome mined = trial().param("window", WINDOW)
                    .param("query", "2000-04")
                    .param("query-series", "S1")
                    .param("motifs", 5)
                    .mine(Signals.keyed(awkward(seed)));
            List<Stretch> left = stretches(awkward(seed));
            Stretch query = left.stream()
                    .filter(one -> one.series().equals("s1") && one.start() == 3)
                    .findFirst()
                    .orElseThrow();
            for (Map<String, Object> match : Answers.part(mined, "matches")) {
                Stretch best = Collections.min(left, Comparator.comparingDouble(query::distance));
                assertThat(match)
                        .containsEntry("series", best.series())
                        .containsEntry("from", Signals.month(best.start()));
                assertThat((Double) match.get("distance")).isCloseTo(query.distance(best), within(1e-7));
                left.removeIf(best::overlaps);
            }
            List<Stretch> free = stretches(awkward(seed));
            assertThat(Answers.part(mined, "motifs")).hasSize(5).allSatisfy(motif -> {
                List<Stretch> pair = free.stream()
                        .flatMap(one -> free.stream()
                                .filter(other -> !other.overlaps(one))
                                .map(other -> List.of(one, other)))
                        .min(Comparator.comparingDouble(both -> both.get(0).distance(both.get(1))))
                        .orElseThrow();
                assertThat(motif)
                        .containsEntry("from", Signals.month(pair.get(0).start()))
                        .containsEntry("other_from", Signals.month(pair.get(1).start()));
                pair.forEach(taken -> free.removeIf(taken::overlaps));
            });
            List<Stretch> all = stretches(awkward(seed));
            assertThat(Answers.part(mined, "profile").stream()
                            .filter(row -> row.get("distance") != null)
                            .mapToDouble(row -> (Double) row.get("distance"))
                            .toArray())
                    .containsExactly(
                            all.stream()
                                    .mapToDouble(one -> all.stream()
                                            .filter(other -> !other.overlaps(one))
                                            .mapToDouble(one::distance)
                                            .min()
                                            .orElseThrow())
                                    .toArray(),
                            within(1e-6));
        }
    }

    @Test
    void saysWhichTimesAQueryMayHave() {
        assertThatThrownBy(() -> trial().param("query", "1999-01").mine(Signals.monthly(Signals.walk(40, 1))))
                .hasMessageContaining("from 2000-01-01 to 2003-04-01");
    }
}
