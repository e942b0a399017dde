package org.polymine.plugin.lof;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.space.Samples.distance;
import static org.polymine.kernels.space.Samples.figure;
import static org.polymine.kernels.space.Samples.grid;
import static org.polymine.kernels.space.Samples.normal;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.reference;
import static org.polymine.kernels.space.Samples.referenceData;
import static org.polymine.kernels.space.Samples.shared;
import static org.polymine.kernels.space.Samples.tableOf;
import static org.polymine.kernels.space.Samples.withLabels;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.deviations.DetectorBehaviour;
import org.polymine.testkit.Trial;

class LofTest extends DetectorBehaviour {
    @Override
    protected int manyRows() {
        return 1000;
    }

    @Test
    void factorsAreThoseOfScikitLearnInMiningAndInApplying() throws IOException {
        Table states = referenceData("usarrests-z");
        for (int k : new int[] {5, 10}) {
            double[] expected = reference("lof-usarrests").stream()
                    .mapToDouble(state -> Double.parseDouble(state.get("lof_k" + k)))
                    .toArray();
            Trial trial = trial().param("k", k);
            Outcome mined = trial.mine(states);
            assertThat(numbers(trial.apply(mined, states), "rows", "score")).containsExactly(expected, within(1e-8));
            assertThat(numbers(mined, "ranking", "score"))
                    .containsExactly(
                            Arrays.stream(numbers(mined, "ranking", "row"))
                                    .map(row -> expected[(int) row - 1])
                                    .toArray(),
                            within(1e-8));
        }
    }

    @Test
    void reachesTheTargetAmongTheDuplicatesOfMammography() {
        Outcome mined = trial().role("outlier", Role.TARGET)
                .param("scale", "none")
                .mine(shared("data/outliers/mammography.csv"));
        assertThat(figure(mined, "auc")).isGreaterThan(0.72);
        assertThat(numbers(mined, "ranking", "score")[0]).isLessThan(1000);
    }

    @Test
    void factorsAreThoseOfTheDefinitionWithTiesDuplicatesAndNewRows() {
        for (int seed = 0; seed < 8; seed++) {
            List<double[]> rows = List.of(grid(40, 2, 6, new Random(seed)));
            double[][] queries = Stream.concat(rows.stream(), Stream.of(new double[] {2.5, 9}, new double[] {1.5, 1.5}))
                    .toArray(double[][]::new);
            int k = 1 + seed % 4;
            Trial trial = trial().param("k", k).param("scale", "none");
            Outcome mined = trial.mine(tableOf(rows.toArray(double[][]::new)));
            Definition definition = new Definition(rows, k);
            assertThat(numbers(trial.apply(mined, tableOf(queries)), "rows", "score"))
                    .containsExactly(
                            Arrays.stream(queries)
                                    .mapToDouble(definition::factor)
                                    .toArray(),
                            within(1e-10));
        }
    }

    private static final class Definition {
        private final List<double[]> rows;
        private final int k;
        private final IdentityHashMap<double[], Double> radii = new IdentityHashMap<>();

        Definition(List<double[]> rows, int k) {
            this.rows = rows;
            this.k = k;
        }

        private List<double[]> others(double[] point) {
            List<double[]> others = new ArrayList<>(rows);
            others.remove(point);
            return others;
        }

        private double kth(Stream<double[]> candidates, double[] point) {
            return candidates.mapToDouble(row -> distance(row, point)).sorted().toArray()[k - 1];
        }

        double radius(double[] point) {
            return radii.computeIfAbsent(point, unseen -> {
                Set<double[]> distinct = new TreeSet<>(Arrays::compare);
                distinct.addAll(rows);
                distinct.remove(point);
                double plain = kth(others(point).stream(), point);
                return plain > 0 ? plain : kth(distinct.stream(), point);
            });
        }

        /** Those nearer than the k-th row, and of each point as far as that, as many as make up k. */
        List<double[]> neighbours(double[] point) {
            double last = kth(others(point).stream(), point);
            List<double[]> near = new ArrayList<>(others(point).stream()
                    .filter(row -> distance(row, point) < last)
                    .toList());
            int lacking = k - near.size();
            others(point).stream()
                    .filter(row -> distance(row, point) == last)
                    .collect(groupingBy(Arrays::toString))
                    .values()
                    .forEach(equal -> equal.stream().limit(lacking).forEach(near::add));
            return near;
        }

        double density(double[] point) {
            return 1
                    / neighbours(point).stream()
                            .mapToDouble(row -> Math.max(radius(row), distance(row, point)))
                            .average()
                            .orElseThrow();
        }

        double factor(double[] point) {
            return neighbours(point).stream()
                            .mapToDouble(this::density)
                            .average()
                            .orElseThrow()
                    / density(point);
        }
    }

    @Test
    void namesACategoryThatIsOddAmongSimilarRows() {
        double[][] points = normal(200, 1, new Random(1));
        IntStream.range(100, 200).forEach(row -> points[row][0] += 50);
        Outcome mined =
                trial().mine(withLabels(tableOf(points), "plan", row -> row < 100 && row != 7 ? "basic" : "gold"));
        assertThat(Trial.rows(mined.part("outliers").table()).get(0))
                .containsEntry("row", 8L)
                .containsEntry("reason_1", "plan is gold; similar rows have basic in 100% of cases");
    }
}
