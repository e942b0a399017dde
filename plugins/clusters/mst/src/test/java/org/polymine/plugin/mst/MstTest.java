package org.polymine.plugin.mst;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.space.Samples.assigned;
import static org.polymine.kernels.space.Samples.cells;
import static org.polymine.kernels.space.Samples.distance;
import static org.polymine.kernels.space.Samples.grid;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.partition;
import static org.polymine.kernels.space.Samples.reference;
import static org.polymine.kernels.space.Samples.referenceData;
import static org.polymine.kernels.space.Samples.table;
import static org.polymine.kernels.space.Samples.tableOf;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.space.ClustererBehaviour;
import org.polymine.testkit.Trial;

class MstTest extends ClustererBehaviour {
    @Override
    protected int manyRows() {
        return 600;
    }

    @Test
    void itsEdgesAreTheMergesOfSingleLinkage() throws IOException {
        double[] heights = reference("linkage-usarrests").stream()
                .mapToDouble(merge -> Double.parseDouble(merge.get("single")))
                .toArray();
        Outcome mined = trial().mine(referenceData("usarrests-z"));
        assertThat(Arrays.stream(numbers(mined, "edges", "length")).sorted().toArray())
                .containsExactly(heights, within(1e-8));
        assertThat(cells(mined, "edges", "kind")).startsWith("cut", "cut", "kept");
        assertThat(cells(mined, "points", "node")).contains("Alaska");
    }

    @Test
    void cutsLeaveWhatShorterStepsConnect() {
        for (int seed = 0; seed < 10; seed++) {
            double[][] points = grid(50, 2, 14, new Random(seed));
            int[] reached = IntStream.range(0, points.length).toArray();
            for (int pair = 0; pair < points.length * points.length; pair++) {
                int from = reached[pair / points.length];
                int to = reached[pair % points.length];
                if (distance(points[pair / points.length], points[pair % points.length]) <= 2) {
                    Arrays.setAll(reached, row -> reached[row] == from ? to : reached[row]);
                }
            }
            Trial trial = trial().param("scale", "none").param("length", 2);
            assertThat(partition(assigned(trial, trial.mine(tableOf(points)), tableOf(points))))
                    .isEqualTo(partition(reached));
        }
    }

    @Test
    void aLeastSizeKeepsStrayRowsWithTheirNeighbours() {
        Table line = table(new double[] {-90, 0, 1, 2, 3, 20, 21, 22, 40, 41, 42, 300});
        assertThat(numbers(trial().mine(line), "clusters", "size")).containsExactly(10, 1, 1);
        Outcome mined = trial().param("min-size", 3).param("k", 5).mine(line);
        assertThat(numbers(mined, "clusters", "size")).containsExactly(5, 4, 3);
        assertThat(mined.warnings()).singleElement().asString().contains("min-size=3");
    }

    @Test
    void inconsistencyTellsApartTightGroupsBesideALooseOne() {
        Table line = table(new double[] {0, 1, 2, 3, 4, 9, 10, 11, 12, 13, 100, 110, 120, 130});
        assertThat(numbers(trial().param("inconsistency", 3).mine(line), "clusters", "size"))
                .containsExactly(5, 5, 4);
    }
}
