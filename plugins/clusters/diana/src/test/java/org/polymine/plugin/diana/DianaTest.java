package org.polymine.plugin.diana;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.polymine.kernels.space.Samples.assigned;
import static org.polymine.kernels.space.Samples.cells;
import static org.polymine.kernels.space.Samples.distance;
import static org.polymine.kernels.space.Samples.figure;
import static org.polymine.kernels.space.Samples.normal;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.partition;
import static org.polymine.kernels.space.Samples.table;
import static org.polymine.kernels.space.Samples.tableOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.space.ClustererBehaviour;
import org.polymine.kernels.space.Samples;
import org.polymine.testkit.Trial;

class DianaTest extends ClustererBehaviour {
    @Override
    protected int manyRows() {
        return 600;
    }

    @Test
    void splitsAsTheDefinitionDoes() {
        for (int seed = 0; seed < 12; seed++) {
            double[][] points = normal(40, 1 + seed % 3, new Random(seed));
            // A far row leaves sums that subtraction alone could not recover.
            points[0][0] += seed % 2 == 0 ? 0 : 1e15;
            List<List<double[]>> clusters = new ArrayList<>(List.of(List.of(points)));
            List<Double> heights = new ArrayList<>();
            Trial trial = trial().param("scale", "none").param("k", 5);
            Outcome mined = trial.mine(tableOf(points));
            while (clusters.size() < points.length) {
                List<double[]> widest = Collections.max(clusters, Comparator.comparingDouble(DianaTest::diameter));
                heights.add(0, diameter(widest));
                clusters.remove(widest);
                clusters.addAll(split(widest));
                if (clusters.size() == 5) {
                    int[] expected = Arrays.stream(points)
                            .mapToInt(point -> IntStream.range(0, 5)
                                    .filter(cluster -> clusters.get(cluster).contains(point))
                                    .sum())
                            .toArray();
                    assertThat(partition(assigned(trial, mined, tableOf(points))))
                            .isEqualTo(partition(expected));
                }
            }
            assertThat(cells(mined, "dendrogram", "height"))
                    .zipSatisfy(
                            heights,
                            (found, height) -> assertThat((Double) found).isCloseTo(height, withinPercentage(1e-9)));
        }
    }

    private static double diameter(List<double[]> cluster) {
        return cluster.stream()
                .flatMapToDouble(one -> cluster.stream().mapToDouble(other -> distance(one, other)))
                .max()
                .orElseThrow();
    }

    private static List<List<double[]>> split(List<double[]> cluster) {
        List<double[]> rest = new ArrayList<>(cluster);
        List<double[]> splinter = new ArrayList<>();
        ToDoubleFunction<double[]> preference = point -> meanDistance(point, rest) - meanDistance(point, splinter);
        while (rest.size() > 1) {
            double[] mover = Collections.max(rest, Comparator.comparingDouble(preference));
            if (preference.applyAsDouble(mover) <= 0) {
                break;
            }
            rest.remove(mover);
            splinter.add(mover);
        }
        return List.of(rest, splinter);
    }

    private static double meanDistance(double[] point, List<double[]> others) {
        return others.stream()
                .filter(other -> !Arrays.equals(other, point))
                .mapToDouble(other -> distance(point, other))
                .average()
                .orElse(0);
    }

    /** {0, 1, 10, 13} splits at 13, and then at 3 and 1: the coefficient is 1 - (1 + 1 + 3 + 3) / 4 / 13. */
    @Test
    void measuresItsStructureAndCutsByDiameter() {
        Outcome mined = trial().param("scale", "none").param("height", 1).mine(table(new double[] {0, 1, 10, 13}));
        assertThat(figure(mined, "divisive_coefficient")).isCloseTo(11.0 / 13, within(1e-12));
        assertThat(numbers(mined, "clusters", "size")).containsExactly(2, 1, 1);
    }

    /** The figures are those of diana in R's cluster 2.1.8. Glass has a repeated row. */
    @Test
    void theCoefficientIsThatOfR() {
        assertThat(figure(trial().mine(Samples.referenceData("usarrests-z")), "divisive_coefficient"))
                .isCloseTo(0.851434524472, within(1e-11));
        assertThat(figure(trial().param("scale", "none").mine(Samples.referenceData("glass")), "divisive_coefficient"))
                .isCloseTo(0.94393902207, within(1e-11));
    }
}
