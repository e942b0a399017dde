package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.polymine.api.Context;
import org.polymine.api.Result;

/** Holds a miner to brute force on random baskets, with all its options mixed. */
public abstract class MinerProperties extends MinerTrials {
    @Test
    void agreesWithBruteForceWhateverTheOptions() {
        Context context = trial().threads(1).context();
        for (int seed = 0; seed < Integer.getInteger("scenarios", 600); seed++) {
            Scenario scenario = Scenario.of(seed);
            PatternParams params = scenario.params();
            BruteForce expected = new BruteForce(scenario);
            if (expected.isContradictory()) {
                assertThatThrownBy(() -> miner().mine(scenario.baskets(), params, context))
                        .hasMessageContaining("also barred");
                continue;
            }
            Result result;
            try {
                result = miner().mine(scenario.baskets(), params, context);
            } catch (ResultLimit.Exceeded tooMany) {
                assertThat(params.maxResults()).as("seed " + seed).isLessThan(Scenario.AMPLE);
                continue;
            }
            String name = "seed " + seed + ", " + params;
            boolean ordered = params.top() != null;
            assertSame(name, Findings.itemsetLines(result), expected.itemsets(), ordered);
            if (params.rules()) {
                assertSame(name, Findings.ruleLines(result), expected.rules(), ordered);
            } else {
                assertThat(result.parts()).containsOnlyKeys("itemsets");
            }
            boolean empty = (params.rules() ? expected.rules() : expected.itemsets()).isEmpty();
            if (empty || !ordered) {
                assertThat(result.warnings().isEmpty()).as(name).isEqualTo(!empty);
            }
            assertThat(result.warnings()).as(name).noneMatch(warning -> warning.contains("null"));
        }
    }

    private static void assertSame(String name, List<String> found, List<String> expected, boolean ordered) {
        assertThat(ordered ? found : found.stream().sorted().toList())
                .as(name)
                .isEqualTo(ordered ? expected : expected.stream().sorted().toList());
    }
}
