package org.polymine.plugin.dbscan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.kernels.space.Samples.assigned;
import static org.polymine.kernels.space.Samples.distance;
import static org.polymine.kernels.space.Samples.figure;
import static org.polymine.kernels.space.Samples.grid;
import static org.polymine.kernels.space.Samples.normal;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.partition;
import static org.polymine.kernels.space.Samples.reference;
import static org.polymine.kernels.space.Samples.referenceData;
import static org.polymine.kernels.space.Samples.table;
import static org.polymine.kernels.space.Samples.tableOf;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.space.ClustererBehaviour;
import org.polymine.testkit.Trial;

class DbscanTest extends ClustererBehaviour {
    @Override
    protected int manyRows() {
        return 1500;
    }

    @Override
    protected Trial seeking(int groups) {
        return trial().param("eps", groups == 4 ? 0.45 : 1.1);
    }

    @Test
    void countsAreThoseOfScikitLearn() throws IOException {
        for (Map<String, String> line : reference("dbscan")) {
            Outcome mined = trial().param("eps", line.get("eps"))
                    .param("min-points", line.get("min_points"))
                    .param("scale", line.get("data").endsWith("-z") ? "standard" : "none")
                    .mine(referenceData(line.get("data")));
            for (String name : List.of("clusters", "noise", "core_points")) {
                assertThat(figure(mined, name))
                        .as("%s of %s", name, line)
                        .isEqualTo(Double.parseDouble(line.get(name)));
            }
        }
    }

    @Test
    void clustersAreThoseOfTheDefinition() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            double[][] points = seed % 2 == 0 ? normal(150, 2, random) : grid(150, 2, 16, random);
            double eps = seed % 2 == 0 ? 0.25 : 1;
            int minPoints = 1 + seed % 5;
            int[] cores = IntStream.range(0, points.length)
                    .filter(row -> Arrays.stream(points)
                                    .filter(other -> distance(points[row], other) <= eps)
                                    .count()
                            >= minPoints)
                    .toArray();
            int[] reached = cores.clone();
            for (int pair = 0; pair < cores.length * cores.length; pair++) {
                int from = reached[pair / cores.length];
                int to = reached[pair % cores.length];
                if (distance(points[cores[pair / cores.length]], points[cores[pair % cores.length]]) <= eps) {
                    Arrays.setAll(reached, core -> reached[core] == from ? to : reached[core]);
                }
            }
            Trial trial = trial().param("scale", "none").param("eps", eps).param("min-points", minPoints);
            Outcome mined = trial.mine(tableOf(points));
            int[] found = assigned(trial, mined, tableOf(points));
            assertThat(numbers(mined, "clusters", "size"))
                    .containsExactly(IntStream.rangeClosed(1, (int) figure(mined, "clusters"))
                            .mapToDouble(cluster -> (double) Arrays.stream(found)
                                    .filter(own -> own == cluster)
                                    .count())
                            .toArray());
            assertThat(figure(mined, "core_points")).isEqualTo(cores.length);
            assertThat(partition(Arrays.stream(cores).map(core -> found[core]).toArray()))
                    .isEqualTo(partition(reached));
            for (int row = 0; row < points.length; row++) {
                double[] point = points[row];
                double least = Arrays.stream(cores)
                        .mapToDouble(core -> distance(point, points[core]))
                        .min()
                        .orElseThrow();
                assertThat(found[row])
                        .isIn(
                                least > eps
                                        ? List.of(0)
                                        : Arrays.stream(cores)
                                                .filter(core -> distance(point, points[core]) == least)
                                                .mapToObj(core -> found[core])
                                                .toList());
            }
        }
    }

    @Test
    void aDistanceOfExactlyEpsIsWithinReachDespiteRounding() {
        Outcome mined = trial().param("scale", "none")
                .param("eps", 0.1)
                .param("min-points", 3)
                .mine(table(new double[] {0.6, 0.7, 0.8}));
        assertThat(figure(mined, "noise")).isZero();
    }

    @Test
    void theSuggestedEpsFindsTwoRingsAndCanBeTypedIn() {
        Random random = new Random(1);
        double[][] points = normal(800, 2, random);
        for (int row = 0; row < points.length - 8; row++) {
            double radius = 1 + 2 * (row % 2) + 0.1 * points[row][0];
            points[row] = new double[] {radius * Math.cos(row), radius * Math.sin(row)};
        }
        points[points.length - 1][0] = 12;
        Trial trial = trial();
        Outcome mined = trial.mine(tableOf(points));
        assertThat(figure(mined, "clusters")).isEqualTo(2);
        assertThat(figure(mined, "noise")).isBetween(1.0, 20.0);
        assertThat(mined.warnings()).anyMatch(warning -> warning.startsWith("eps=" + figure(mined, "eps")));
        assertThat(trial.param("eps", figure(mined, "eps"))
                        .mine(tableOf(points))
                        .model()
                        .last())
                .isEqualTo(mined.model().last());
    }

    @Test
    void onlyNoiseComesWithAdvice() {
        Trial trial = trial().param("eps", 1e-6);
        Table table = tableOf(normal(30, 2, new Random(1)));
        Outcome mined = trial.mine(table);
        assertThat(mined.warnings())
                .anyMatch(warning -> warning.contains("all are noise") && warning.contains("try eps="));
        assertThat(assigned(trial, mined, table)).containsOnly(0);
    }
}
