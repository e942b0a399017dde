package org.polymine.plugin.rbfnetwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.kernels.features.Answers;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class RbfNetworkTest extends ConformanceKit {
    @Override
    protected Map<String, String> params() {
        return Map.of("centres", "9");
    }

    @Override
    protected int manyRows() {
        return 1000;
    }

    @Test
    void learnsCurves() {
        assertThat(Answers.merit(trial().param("centres", 30), Answers.disc(400), Answers.disc(300)))
                .isGreaterThan(0.95);
        assertThat(Answers.merit(trial().param("centres", 30), Answers.wave(400), Answers.wave(100)))
                .isLessThan(5);
    }

    /** With a unit on each point and next to no penalty, Gaussians can pass through any values. */
    @Test
    void interpolatesWhereEveryRowIsACentre() {
        Random random = new Random(1);
        Table data = Answers.table(Answers.numeric(12, row -> row), Answers.numeric(12, row -> random.nextGaussian()));
        Trial trial = trial().param("centres", 50).param("width", 0.5).param("penalty", "0.000001");
        assertThat(Answers.merit(trial, data, data)).isLessThan(1e-4);
        assertThat(Answers.figure(trial.mine(data), "centres")).isEqualTo(12);
    }

    @Test
    void putsCentresOnEachClassesGroups() {
        Random random = new Random(1);
        Table data = Answers.table(
                Answers.numeric(200, row -> 10 * (row % 2) + random.nextGaussian()),
                Answers.numeric(200, row -> (row % 4 < 2 ? 0 : 10) + random.nextGaussian()),
                Answers.nominal(200, row -> row % 4 == 0 || row % 4 == 3 ? 0 : 1));
        assertThat(Answers.part(trial().param("centres", 4).mine(data), "centres"))
                .extracting(row ->
                        List.of(row.get("class"), row.get("rows"), Set.of(((String) row.get("traits")).split(", "))))
                .containsExactlyInAnyOrder(
                        List.of("c0", 50.0, Set.of("low x1", "low x2")),
                        List.of("c0", 50.0, Set.of("high x1", "high x2")),
                        List.of("c1", 50.0, Set.of("high x1", "low x2")),
                        List.of("c1", 50.0, Set.of("low x1", "high x2")));
    }

    @Test
    void givesAnEmptyClassNothing() {
        Answers.assertEmptyClassIsImpossible(trial());
    }
}
