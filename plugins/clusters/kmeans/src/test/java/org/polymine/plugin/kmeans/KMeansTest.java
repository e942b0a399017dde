package org.polymine.plugin.kmeans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.space.Samples.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.polymine.api.Clusters;
import org.polymine.api.Clusters.Cluster;
import org.polymine.api.Column;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.space.ClustererBehaviour;
import org.polymine.kernels.space.Samples;
import org.polymine.kernels.space.Scale;
import org.polymine.testkit.Trial;

class KMeansTest extends ClustererBehaviour {
    private final Trial trial = new Trial(new KMeans());

    @AfterEach
    void closeTrial() {
        trial.close();
    }

    @Test
    void anEmptiedClusterTakesTheFarthestPoint() {
        assertThat(descend(new double[] {10, 11, 12, 30, 31, 50}, 11, 35, 200))
                .containsExactly(
                        new Cluster(List.of(11.0), 3, 2),
                        new Cluster(List.of(30.5), 2, 0.5),
                        new Cluster(List.of(50.0), 1, 0));
    }

    @Test
    void aTransferEscapesWhereLloydStops() {
        // From these centres every point is nearest to its own, at an inertia of 8.
        assertThat(descend(new double[] {0, 4, 7}, 2, 7))
                .containsExactly(new Cluster(List.of(5.5), 2, 4.5), new Cluster(List.of(0.0), 1, 0));
    }

    /** Small whole numbers make many ties, and few iterations leave many runs unconverged. */
    @Test
    void sizesAndInertiaAreThoseOfScoringAndConvergedCentresAreMeans() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            int rows = 2 + random.nextInt(seed % 10 == 0 ? 6000 : 60);
            int spread = seed % 2 == 0 ? 5 : 1000;
            double[][] columns = new double[3][];
            Arrays.setAll(
                    columns,
                    axis -> random.ints(rows, 0, spread).asDoubleStream().toArray());
            columns[0][0] = Double.NaN;
            columns[2] = random.doubles(rows, 0.1, 4).toArray();
            Result result = trial.role("x2", Role.WEIGHT)
                    .param("k", 1 + random.nextInt(12))
                    .param("restarts", 1 + random.nextInt(2))
                    .param("max-iterations", seed % 3 == 0 ? 1 : 300)
                    .param("scale", random.nextBoolean() ? "none" : "standard")
                    .run(table(columns));
            Clusters model = result.find(Clusters.class).orElseThrow();
            assertThat(model.clusters())
                    .isSortedAccordingTo(Comparator.comparing(Cluster::size).reversed());
            assertMatchesScoring(
                    model, columns, result.warnings().stream().noneMatch(text -> text.contains("converged")));
        }
    }

    private static void assertMatchesScoring(Clusters model, double[][] columns, boolean converged) {
        int k = model.clusters().size();
        long[] sizes = new long[k];
        double[] inertias = new double[k];
        double[][] pulls = new double[k][2];
        for (int row = 0; row < columns[0].length; row++) {
            double[][] offsets = new double[k][2];
            double[] distances = new double[k];
            int nearest = 0;
            for (int cluster = 0; cluster < k; cluster++) {
                for (int axis = 0; axis < 2; axis++) {
                    double value = Double.isNaN(columns[axis][row])
                            ? model.axes().get(axis).mean()
                            : columns[axis][row];
                    offsets[cluster][axis] =
                            (value - model.clusters().get(cluster).centre().get(axis))
                                    / model.axes().get(axis).scale();
                    distances[cluster] += offsets[cluster][axis] * offsets[cluster][axis];
                }
                nearest = distances[cluster] < distances[nearest] ? cluster : nearest;
            }
            sizes[nearest]++;
            inertias[nearest] += columns[2][row] * distances[nearest];
            for (int axis = 0; axis < 2; axis++) {
                pulls[nearest][axis] += columns[2][row] * offsets[nearest][axis];
            }
        }
        for (int cluster = 0; cluster < k; cluster++) {
            assertThat(model.clusters().get(cluster).size()).isPositive().isEqualTo(sizes[cluster]);
            assertThat(model.clusters().get(cluster).inertia())
                    .isCloseTo(inertias[cluster], within(1e-12 * inertias[cluster]));
            if (converged) {
                assertThat(pulls[cluster]).containsExactly(new double[2], within(1e-6));
            }
        }
    }

    @Test
    void fewerDistinctPointsThanKGiveFewerClusters() {
        Result result = trial.param("k", Integer.MAX_VALUE).run(table(new double[] {0.1, 0.7, 0.1, 0.1, 0.7}));
        assertThat(clusters(result)).containsExactly(new Cluster(List.of(0.1), 3, 0), new Cluster(List.of(0.7), 2, 0));
        assertThat(result.warnings()).singleElement().asString().contains("only 2 distinct points");
    }

    @Test
    void warnsOnlyWhereItDidNotConverge() {
        Table table = table(
                new Random(1).doubles(2000).toArray(),
                new Random(2).doubles(2000).toArray());
        Result converged = trial.param("k", 8).run(table);
        assertThat(converged.warnings()).isEmpty();
        assertThat(converged.figures().get("iterations").intValue()).isBetween(3, 299);
        Result cutShort = trial.param("max-iterations", 2).run(table);
        assertThat(cutShort.warnings()).singleElement().asString().contains("max-iterations=2");
        assertThat(cutShort.figures()).containsEntry("iterations", 2);
    }

    @Test
    void unitsDoNotMatterByDefault() {
        double[] first = new Random(1).doubles(300).toArray();
        double[] second = new Random(2).doubles(300).toArray();
        List<Cluster> plain = clusters(trial.param("k", 5).run(table(first, second)));
        List<Cluster> rescaled = clusters(trial.run(table(
                Arrays.stream(first).map(value -> value * 1e-180).toArray(),
                Arrays.stream(second).map(value -> 1e15 + value * 1e9).toArray())));
        for (int cluster = 0; cluster < 5; cluster++) {
            assertThat(rescaled.get(cluster).size())
                    .isEqualTo(plain.get(cluster).size());
            assertThat(rescaled.get(cluster).inertia())
                    .isCloseTo(plain.get(cluster).inertia(), within(1e-6));
        }
    }

    @Test
    void emptyAndConstantColumnsAddNothing() {
        double[] gaps = {Double.NaN, Double.NaN, Double.NaN};
        Result result = trial.param("k", 2)
                .param("scale", "none")
                .run(table(gaps, new double[] {0.1, 0.1, 0.1}, new double[] {1, 3, 9}));
        assertThat(clusters(result))
                .containsExactly(new Cluster(List.of(0.1, 2.0), 2, 2), new Cluster(List.of(0.1, 9.0), 1, 0));
        assertThat(result.warnings()).singleElement().asString().contains("'x0' is wholly missing");
    }

    @Test
    void refusesValuesWhoseSquaresOverflow() {
        assertThatThrownBy(() -> trial.param("scale", "none").run(table(new double[] {0, 1e200, 3e200})))
                .hasMessageContainingAll("'x0'", "scale=standard");
    }

    private List<Cluster> descend(double[] values, double... start) {
        Points points = Points.of(table(values), Scale.NONE, trial.context(), new ArrayList<>());
        double[][] centres =
                Arrays.stream(start).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
        return new Descent(points, centres).run(300, 0, share -> {}).clusters().clusters();
    }

    private static List<Cluster> clusters(Result result) {
        return result.find(Clusters.class).orElseThrow().clusters();
    }

    @Override
    protected boolean ignoresRowOrder() {
        return false;
    }

    @Test
    void aCentreHasTheShareOfEachCommonLabel() {
        Table table = Samples.withLabels(
                table(IntStream.range(0, 400)
                        .mapToDouble(row -> row < 200 ? 0 : 1)
                        .toArray()),
                "town",
                row -> row < 150 ? "Leeds" : row >= 350 ? "York" : "village " + row);
        Result result = trial.param("k", 2).run(table);
        assertThat(result.warnings()).singleElement().asString().contains("202 labels", "commonest 2");
        assertThat(clusters(result))
                .extracting(cluster -> cluster.centre().stream()
                        .map(value -> Math.rint(1e6 * value) / 1e6)
                        .toList())
                .containsExactly(List.of(0.0, 0.75, 0.0), List.of(1.0, 0.0, 0.25));
    }

    @Test
    void sparseColumnsAreNotStandardisedAndGiveWhatTheirDenseFormGives() {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            int rows = seed == 0 ? 1500 : 60;
            double[][] columns = new double[12][];
            Arrays.setAll(
                    columns,
                    axis -> random.doubles(rows, -9, 1 + axis)
                            .map(value -> Math.max(0, value))
                            .toArray());
            Table dense = table(columns);
            List<Column> mixed = new ArrayList<>(dense.columns());
            for (int axis = seed % 2; axis < columns.length; axis++) {
                double[] values = columns[axis];
                int[] held =
                        IntStream.range(0, rows).filter(row -> values[row] > 0).toArray();
                mixed.set(
                        axis,
                        Column.Numeric.sparse(
                                rows,
                                held,
                                Arrays.stream(held)
                                        .mapToDouble(row -> values[row])
                                        .toArray()));
            }
            trial.param("k", 2 + seed).param("restarts", 1).param("scale", "none");
            Clusters expected = trial.run(dense).find(Clusters.class).orElseThrow();
            assertThat(trial.param("scale", seed % 2 == 0 ? "standard" : "none")
                            .run(new Table(dense.schema(), mixed))
                            .find(Clusters.class)
                            .orElseThrow())
                    .usingRecursiveComparison()
                    .withEqualsForType((one, other) -> Math.abs(one - other) < 1e-8, Double.class)
                    .isEqualTo(expected);
        }
    }
}
