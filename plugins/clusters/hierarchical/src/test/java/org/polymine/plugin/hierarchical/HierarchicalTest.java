package org.polymine.plugin.hierarchical;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.space.Samples.assigned;
import static org.polymine.kernels.space.Samples.cells;
import static org.polymine.kernels.space.Samples.distance;
import static org.polymine.kernels.space.Samples.figure;
import static org.polymine.kernels.space.Samples.grid;
import static org.polymine.kernels.space.Samples.normal;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.partition;
import static org.polymine.kernels.space.Samples.reference;
import static org.polymine.kernels.space.Samples.referenceData;
import static org.polymine.kernels.space.Samples.shared;
import static org.polymine.kernels.space.Samples.table;
import static org.polymine.kernels.space.Samples.tableOf;

import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.space.ClustererBehaviour;
import org.polymine.testkit.Trial;

class HierarchicalTest extends ClustererBehaviour {
    private static final List<String> LINKAGES = List.of("single", "complete", "average", "centroid", "ward");

    @Override
    protected int manyRows() {
        return 600;
    }

    @Test
    void heightsAreThoseOfSciPy() throws IOException {
        List<Map<String, String>> merges = reference("linkage-usarrests");
        Table states = referenceData("usarrests-z");
        for (String linkage : LINKAGES) {
            assertThat(numbers(trial().param("linkage", linkage).mine(states), "dendrogram", "height"))
                    .as(linkage)
                    .containsExactly(
                            merges.stream()
                                    .mapToDouble(merge -> Double.parseDouble(merge.get(linkage)))
                                    .toArray(),
                            within(1e-8));
        }
    }

    @Test
    void mergesTheTextbookPointsAndNamesThem() {
        Map<String, double[]> expected = Map.of(
                "single", new double[] {0.1099, 0.1389, 0.1483, 0.1513, 0.2219},
                "complete", new double[] {0.1099, 0.1389, 0.2216, 0.3421, 0.3921},
                "average", new double[] {0.1099, 0.1389, 0.1864, 0.2627, 0.2807},
                "centroid", new double[] {0.1099, 0.1389, 0.1816, 0.2463, 0.2460},
                "ward", new double[] {0.1099, 0.1389, 0.2097, 0.3258, 0.3745});
        expected.forEach((linkage, heights) -> {
            Outcome mined = sixPoints(trial().param("linkage", linkage));
            assertThat(numbers(mined, "dendrogram", "height")).as(linkage).containsExactly(heights, within(5e-5));
            assertThat(cells(mined, "dendrogram", "left_name")).startsWith("p3", "p5");
            assertThat(cells(mined, "dendrogram", "right_name")).startsWith("p6", "p2");
            assertThat(mined.warnings().stream().anyMatch(warning -> warning.contains("1 inversion")))
                    .isEqualTo(linkage.equals("centroid"));
        });
    }

    @Test
    void aCutByHeightStopsAtTheFirstHigherMerge() {
        assertThat(figure(sixPoints(trial().param("linkage", "single").param("height", 0.15)), "clusters"))
                .isEqualTo(3);
        assertThat(figure(sixPoints(trial().param("linkage", "centroid").param("height", 0.2461)), "clusters"))
                .isEqualTo(3);
    }

    private static Outcome sixPoints(Trial trial) {
        return trial.role("point", Role.ID).param("scale", "none").mine(shared("examples/six_points.csv"));
    }

    /** Replays each dendrogram by the definitions, which holds however ties were broken. */
    @Test
    void everyMergeIsOfTheNearestClustersAndTheCutIsTheModel() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            double[][] points = seed % 2 == 0 ? normal(18, 3, random) : grid(18, 2, 5, random);
            String linkage = LINKAGES.get(seed % 5);
            Trial trial =
                    trial().param("linkage", linkage).param("scale", "none").param("k", 4);
            Outcome mined = trial.mine(tableOf(points));
            int[] sides = IntStream.range(0, points.length).map(row -> -row - 1).toArray();
            for (Map<String, Object> merge : Trial.rows(mined.part("dendrogram").table())) {
                Map<Integer, List<double[]>> clusters = IntStream.range(0, points.length)
                        .boxed()
                        .collect(groupingBy(
                                row -> sides[row], Collectors.mapping(row -> points[row], Collectors.toList())));
                if (clusters.size() == 4) {
                    assertThat(partition(assigned(trial, mined, tableOf(points))))
                            .isEqualTo(partition(sides));
                }
                int left = ((Long) merge.get("left")).intValue();
                int right = ((Long) merge.get("right")).intValue();
                double least = clusters.keySet().stream()
                        .flatMap(one -> clusters.keySet().stream()
                                .filter(other -> other < one)
                                .map(other -> between(linkage, clusters.get(one), clusters.get(other))))
                        .min(Double::compare)
                        .orElseThrow();
                assertThat((Double) merge.get("height"))
                        .isCloseTo(least, within(1e-12))
                        .isCloseTo(between(linkage, clusters.get(left), clusters.get(right)), within(1e-12));
                assertThat(merge)
                        .containsEntry(
                                "size",
                                (long) clusters.get(left).size()
                                        + clusters.get(right).size());
                Arrays.setAll(
                        sides,
                        row -> sides[row] == left || sides[row] == right
                                ? ((Long) merge.get("merge")).intValue()
                                : sides[row]);
            }
        }
    }

    private static double between(String linkage, List<double[]> one, List<double[]> other) {
        DoubleSummaryStatistics pairs = one.stream()
                .flatMapToDouble(from -> other.stream().mapToDouble(to -> distance(from, to)))
                .summaryStatistics();
        return switch (linkage) {
            case "single" -> pairs.getMin();
            case "complete" -> pairs.getMax();
            case "average" -> pairs.getAverage();
            case "centroid" -> distance(mean(one), mean(other));
            default ->
                distance(mean(one), mean(other))
                        * Math.sqrt(2.0 * one.size() * other.size() / (one.size() + other.size()));
        };
    }

    private static double[] mean(List<double[]> points) {
        return IntStream.range(0, points.get(0).length)
                .mapToDouble(axis -> points.stream()
                        .mapToDouble(point -> point[axis])
                        .average()
                        .orElseThrow())
                .toArray();
    }

    @Test
    void refusesATableOfDistancesThatWouldNotFit() {
        int rows = (int) Math.sqrt(Runtime.getRuntime().maxMemory() / 4.0);
        Table line = table(IntStream.range(0, rows).asDoubleStream().toArray());
        assertThatThrownBy(() -> trial().param("linkage", "average").run(line))
                .hasMessageContainingAll("MB of memory", "linkage=ward");
    }
}
