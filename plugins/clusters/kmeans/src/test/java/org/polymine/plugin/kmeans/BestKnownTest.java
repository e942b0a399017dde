package org.polymine.plugin.kmeans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Clusters;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.space.Samples;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

/** Against the best of 300 starts of scikit-learn. */
class BestKnownTest {
    @Test
    void defaultsReachTheBestKnownInertiaForTheDefaultSeedAndNearlyAllOthers() throws IOException {
        List<String> lines = Files.readAllLines(SharedFiles.path("reference/kmeans.tsv"));
        assertThat(lines).hasSizeGreaterThan(8);
        for (String line : lines.subList(1, lines.size())) {
            List<String> row = List.of(line.split("\t"));
            boolean standardised = row.get(0).equals("usarrests-z");
            Table table = Trial.read(
                    SharedFiles.path(standardised ? "data/tables/usarrests.csv" : "data/uci/" + row.get(0) + ".arff"));
            try (Trial trial =
                    new Trial(new KMeans()).param("k", row.get(1)).param("scale", standardised ? "standard" : "none")) {
                assertThat(IntStream.rangeClosed(1, 20)
                                .filter(seed -> isBest(
                                        trial.seed(seed)
                                                .run(table)
                                                .find(Clusters.class)
                                                .orElseThrow(),
                                        row)))
                        .as(line)
                        .contains(1)
                        .hasSizeGreaterThanOrEqualTo(18);
            }
        }
    }

    private static boolean isBest(Clusters found, List<String> row) {
        double inertia =
                found.clusters().stream().mapToDouble(Clusters.Cluster::inertia).sum();
        String sizes = found.clusters().stream()
                .map(Clusters.Cluster::size)
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining(","));
        return Math.abs(inertia / Double.parseDouble(row.get(2)) - 1) < 1e-8 && sizes.equals(row.get(3));
    }

    @Test
    void theIndicesAreThoseOfScikitLearn() throws IOException {
        for (Map<String, String> line : Samples.reference("kmeans")) {
            try (Trial trial = new Trial(new KMeans())
                    .param("k", line.get("k"))
                    .param("scale", line.get("data").endsWith("-z") ? "standard" : "none")) {
                Outcome mined = trial.mine(Samples.referenceData(line.get("data")));
                for (String index : List.of("silhouette", "davies_bouldin", "calinski_harabasz")) {
                    assertThat(Samples.figure(mined, index))
                            .as("%s of %s", index, line)
                            .isCloseTo(Double.parseDouble(line.get(index)), within(1e-6));
                }
            }
        }
    }
}
