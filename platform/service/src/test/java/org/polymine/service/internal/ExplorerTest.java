package org.polymine.service.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.service.explore.ColumnProfile;
import org.polymine.service.explore.ColumnProfile.Bar;
import org.polymine.service.explore.Explorer;
import org.polymine.service.table.ImportRequest;

class ExplorerTest extends HomeTestBase {
    private ColumnProfile profile(String values) {
        load(
                "one,x\n"
                        + Stream.of(values.split(" "))
                                .map(value -> "1," + value + "\n")
                                .collect(joining()),
                new ImportRequest("single", false, null, true, Map.of(), Map.of()));
        return home.explorer().profile(OWNER, "single", "X");
    }

    @Test
    void profilesRandomNumbersAsSortingThemDoes() {
        Random random = new Random(1);
        for (double scale : new double[] {1e-200, 0.01, 1e3, 1e200}) {
            double[] values = DoubleStream.generate(() -> (random.nextGaussian() + 1) * scale)
                    .limit(101)
                    .sorted()
                    .toArray();
            ColumnProfile found =
                    profile(DoubleStream.of(values).mapToObj(Double::toString).collect(joining(" ")) + " ? NA");
            double mean = DoubleStream.of(values).average().orElseThrow();
            double deviation = Math.sqrt(DoubleStream.of(values)
                                    .map(value -> Math.pow((value - mean) / scale, 2))
                                    .sum()
                            / 100)
                    * scale;
            Map.of(
                            "min",
                            values[0],
                            "p5",
                            values[5],
                            "p25",
                            values[25],
                            "median",
                            values[50],
                            "p75",
                            values[75],
                            "p95",
                            values[95],
                            "max",
                            values[100],
                            "mean",
                            mean,
                            "deviation",
                            deviation)
                    .forEach(
                            (name, value) -> assertThat((Double) found.figures().get(name))
                                    .as(name)
                                    .isCloseTo(value, within(scale * 1e-12)));
            assertThat(List.of(found.missing(), found.distinct())).containsExactly(2L, 101L);
            assertThat(found.bars()).hasSizeBetween(8, 22).allSatisfy(bar -> {
                double[] edges = Stream.of(bar.label().split(" to under "))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                assertThat(bar.count())
                        .isEqualTo(DoubleStream.of(values)
                                .filter(value -> value >= edges[0] && value < edges[1])
                                .count());
            });
            assertThat(found.bars().stream().mapToLong(Bar::count).sum()).isEqualTo(101);
        }
    }

    @Test
    void profilesEachKindOfColumn() {
        assertThat(profile("0.1 0.3 0.3 2.0").bars())
                .contains(new Bar("0.3 to under 0.4", 2), new Bar("2 to under 2.1", 1));
        assertThat(profile("3 1 1").bars()).containsExactly(new Bar("1", 2), new Bar("2", 0), new Bar("3", 1));
        assertThat(profile("9007199254740993 1").figures())
                .containsEntry("max", 9007199254740993L)
                .containsEntry("median", 0x1p52);
        assertThat(profile("2.5 inf").figures())
                .containsEntry("mean", 2.5)
                .containsEntry("infinite", 1L)
                .doesNotContainKey("deviation");
        assertThat(profile("2024-01-01 2024-01-03 2024-01-02").figures()).containsEntry("median", "2024-01-02");
        assertThat(profile("2024-01-01T10:00 2024-01-03T10:00").bars())
                .hasSizeBetween(8, 22)
                .first()
                .extracting(Bar::label)
                .asString()
                .contains(":00:00 to under 2024-01-01T");
        assertThat(profile("b a b ?").bars()).containsExactly(new Bar("b", 2), new Bar("a", 1));
        assertThat(profile("? ?"))
                .extracting(ColumnProfile::missing, ColumnProfile::bars)
                .containsExactly(2L, List.of());
    }

    @Test
    void correlatesOverRowsThatHaveBoth() {
        load("pairs", "a,b,c,flat\n1.5,2,,7\n2.5,1,3e200,7\n3.5,4,2e200,7\n4.5,3,1e200,7\ninf,9,,7\n");
        List<List<Double>> r =
                home.explorer().correlations(OWNER, "pairs", List.of()).values();
        assertThat(r.get(0).get(1))
                .isCloseTo(0.6, within(1e-12))
                .isEqualTo(r.get(1).get(0));
        assertThat(r.get(2).get(0)).isCloseTo(-1, within(1e-12));
        assertThat(r.get(3)).containsOnlyNulls();
    }

    @Test
    void aScatterPlotSamplesTheWholeTableTheSameEachTime() {
        load(
                "long",
                IntStream.range(0, 20_000)
                        .mapToObj(row -> row + "," + 2 * row + ",g" + row % 12 + "\n")
                        .collect(joining("", "x,y,g\n,1,g1\n", "")));
        Explorer.Scatter scatter = home.explorer().scatter(OWNER, "long", "x", "y", "g");
        assertThat(scatter).isEqualTo(home.explorer().scatter(OWNER, "long", "x", "y", "g"));
        assertThat(scatter.rows()).isEqualTo(20_000);
        assertThat(scatter.points()).hasSize(Explorer.MAX_POINTS).allMatch(point -> point.y() == 2 * point.x());
        assertThat(scatter.points().stream()
                        .mapToDouble(Explorer.Point::x)
                        .average()
                        .orElseThrow())
                .isCloseTo(10_000, within(400.0));
        assertThat(scatter.points().stream().map(Explorer.Point::group).distinct())
                .hasSize(9)
                .contains("(other)");
        assertThatThrownBy(() -> home.explorer().scatter(OWNER, "long", "x", "g", null))
                .hasMessageContaining("'g' is nominal");
    }

    @Test
    void countsBasketsAsSetsInEitherLayout() {
        load("visits", "who,page\n1,a\n1,a\n1,b\n2,a\n3,\n,c\n");
        assertThat(home.explorer().baskets(OWNER, "visits", "who", "page"))
                .isEqualTo(new Explorer.Baskets(
                        3,
                        2,
                        List.of(new Bar("a", 2), new Bar("b", 1)),
                        List.of(new Explorer.Size(0, 1), new Explorer.Size(1, 1), new Explorer.Size(2, 1))));
        load(home, "sets.basket", "a,b\na\n", new ImportRequest("sets", false, Map.of(), Map.of()));
        assertThat(home.explorer().baskets(OWNER, "sets", null, null))
                .isEqualTo(new Explorer.Baskets(
                        2,
                        2,
                        List.of(new Bar("a", 2), new Bar("b", 1)),
                        List.of(new Explorer.Size(1, 1), new Explorer.Size(2, 1))));
    }
}
