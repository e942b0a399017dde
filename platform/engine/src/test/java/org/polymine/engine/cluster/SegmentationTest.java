package org.polymine.engine.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Clusters;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.Fixtures;
import org.polymine.engine.evaluate.Goal;
import org.polymine.engine.method.Recipe;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.mine.Scoring;
import org.polymine.engine.result.Outcome;

class SegmentationTest {
    public record Count(
            @Param(help = "k", defaultValue = "2") int k) {}

    /** Puts k centres evenly from the least x to the greatest. */
    private static final Algorithm<Count> EVENLY = new Algorithm<>() {
        @Override
        public Descriptor descriptor() {
            return new Descriptor(
                    "evenly",
                    "",
                    "",
                    MiningFunction.CLUSTERING,
                    Set.of(Capability.NUMERIC_INPUTS, Capability.MISSING_VALUES, Capability.WEIGHTS),
                    "");
        }

        @Override
        public Class<Count> parameterType() {
            return Count.class;
        }

        @Override
        public Result run(Table input, Count params, Context context) {
            DoubleSummaryStatistics x =
                    Arrays.stream(input.quantity("x").toDoubles()).summaryStatistics();
            return Result.of(
                    "model",
                    new Clusters(
                            List.of(new Clusters.Axis(input.schema().field("x"), x.getAverage(), 1, 1)),
                            IntStream.range(0, params.k())
                                    .mapToObj(index -> new Clusters.Cluster(
                                            List.of(x.getMin() + (x.getMax() - x.getMin()) * index / (params.k() - 1)),
                                            1,
                                            0))
                                    .toList()));
        }
    };

    private static Outcome mine(Table data, Map<String, String> params, Algorithm<?>... preparation) {
        Recipe recipe = new Recipe(
                "evenly",
                params,
                Stream.of(preparation)
                        .map(stage -> new Recipe(stage.descriptor().id(), Map.of(), List.of()))
                        .toList());
        return Mining.mine(
                new Learner(
                        recipe,
                        Fixtures.library(Stream.concat(Stream.of(EVENLY), Stream.of(preparation))
                                .toArray(Algorithm<?>[]::new))),
                data,
                Goal.NONE,
                Fixtures.context());
    }

    private static double figure(Outcome outcome, String name) {
        return outcome.summary().get(name).doubleValue();
    }

    @Test
    void theIndicesAreThoseOfTheirDefinitions() {
        Outcome outcome = mine(Fixtures.table("x,known:target", "0,a", "2,a", "3,b", "10,b", "12,b"), Map.of());

        // The clusters are {0, 2, 3} and {10, 12}, with means 5/3 and 11.
        double widths = (1 - 2.5 / 11) + (1 - 1.5 / 9) + (1 - 2.0 / 8) + (1 - 2 / (25.0 / 3)) + (1 - 2 / (31.0 / 3));
        assertThat(figure(outcome, "silhouette")).isCloseTo(widths / 5, within(1e-12));
        assertThat(figure(outcome, "davies_bouldin")).isCloseTo((10.0 / 9 + 1) / (28.0 / 3), within(1e-12));
        assertThat(figure(outcome, "calinski_harabasz"))
                .isCloseTo(1.2 * Math.pow(28.0 / 3, 2) / ((14.0 / 3 + 2) / 3), within(1e-10));
        // Of ten pairs, two are together in both, and four in each.
        assertThat(figure(outcome, "adjusted_rand")).isCloseTo((2 - 1.6) / (4 - 1.6), within(1e-12));
        assertThat(figure(outcome, "purity")).isEqualTo(0.8);
        double each = -0.6 * Math.log(0.6) - 0.4 * Math.log(0.4);
        double joint = -0.8 * Math.log(0.4) - 0.2 * Math.log(0.2);
        assertThat(figure(outcome, "normalized_mutual_information"))
                .isCloseTo((2 * each - joint) / each, within(1e-12));
    }

    @Test
    void aWeightIsANumberOfRows() {
        Outcome weighted = mine(Fixtures.table("x,w:weight", "0,3", "2,1", "9,1", "12,2"), Map.of());
        Outcome repeated = mine(Fixtures.table("x", "0", "0", "0", "2", "9", "12", "12"), Map.of());

        for (String name : List.of("silhouette", "davies_bouldin", "calinski_harabasz")) {
            assertThat(figure(weighted, name)).as(name).isCloseTo(figure(repeated, name), within(1e-9));
        }
        assertThat((double) Fixtures.column(weighted.part("profiles").table(), "difference")
                        .get(0))
                .isCloseTo(
                        (double) Fixtures.column(repeated.part("profiles").table(), "difference")
                                .get(0),
                        within(1e-12));
    }

    @Test
    void profilesAreInTheUsersOwnUnitsAndLeaveGapsOut() {
        Algorithm<?> shrink = Fixtures.algorithm(
                "shrink",
                MiningFunction.PREPARATION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.MISSING_VALUES),
                (input, context) -> Result.of(
                        "transform",
                        new Transform(
                                List.of(new Transform.Rescale(input.schema().field("x"), 5, 100)))));
        Dataset profiles = mine(
                        Fixtures.table("x,age,plan", "100,30,basic", "300,,basic", "900,50,plus", "1100,70,"),
                        Map.of(),
                        shrink)
                .part("profiles")
                .table();

        assertThat(Fixtures.column(profiles, "value"))
                .containsExactly(null, null, "basic", "plus", null, null, "basic", "plus");
        assertThat(Fixtures.column(profiles, "mean")).containsExactly(200.0, 30.0, 1.0, 0.0, 1000.0, 60.0, 0.0, 1.0);
        assertThat(Fixtures.column(profiles, "overall_mean")).startsWith(600.0, 50.0, 2.0 / 3);
    }

    @Test
    void aSearchKeepsTheBestSilhouetteAndShowsTheRest() {
        Table data = Fixtures.table("x", "0", "1", "49", "51", "99", "100");
        Outcome searched = mine(data, Map.of("k-range", "2 to 5"));

        assertThat(Fixtures.column(searched.part("search").table(), "k")).containsExactly(2L, 3L, 4L, 5L);
        assertThat(searched.model()).isEqualTo(mine(data, Map.of("k", "3")).model());
        assertThatThrownBy(() -> mine(data, Map.of("k-range", "5-2"))).hasMessageContaining("such as 2-10");
        assertThatThrownBy(() -> mine(data, Map.of("k-range", "2-5", "k", "3"))).hasMessageContaining("not both");
    }

    @Test
    void namesGoIntoTheScoresAndClustersOfOneNameAreOneSegment() {
        Table data = Fixtures.table("x,segment:id", "0,p", "50,q", "100,r");
        Outcome mined = mine(data, Map.of("k", "3"));
        Dataset scores = Scoring.apply(
                        mined.withSegments(List.of("edge", " middle ", "edge")),
                        Fixtures.library(),
                        data,
                        Scoring.Extras.NONE,
                        Fixtures.context())
                .part("rows")
                .table();

        assertThat(Fixtures.column(scores, "segment")).containsExactly("edge", "middle", "edge");
        assertThat(Fixtures.column(scores, "input_segment")).containsExactly("p", "q", "r");
        assertThatThrownBy(() -> mined.withSegments(List.of("one", "two"))).hasMessageContaining("has 3 clusters");
    }
}
