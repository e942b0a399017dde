package org.polymine.plugin.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.testkit.ConformanceKit;

class BaselineTest extends ConformanceKit {
    @Test
    void predictsWeightedClassShares() {
        Table data = Answers.table(new Column.Numeric(1, 2, 3), new Column.Nominal(0, 0, 2));
        Outcome mined = trial().mine(data.withWeights(new double[] {1, 2, 5}));
        assertThat(Answers.scores(trial(), mined, data))
                .hasSize(3)
                .allSatisfy(row -> assertThat(row)
                        .containsAllEntriesOf(Map.of("prediction", "c2", "p_c0", 0.375, "p_c1", 0.0, "p_c2", 0.625)));
    }

    @Test
    void predictsTheWeightedMean() {
        Table data = Answers.table(new Column.Numeric(1, 2), new Column.Numeric(0.5, 4.5));
        Tree tree = trial().run(data.withWeights(new double[] {3, 1}))
                .find(Tree.class)
                .orElseThrow();
        Tree.Estimate estimate = tree.nodes().get(0).estimate();
        assertThat(estimate.mean()).isEqualTo(1.5);
        assertThat(estimate.deviation()).isCloseTo(Math.sqrt(3), within(1e-12));
    }
}
