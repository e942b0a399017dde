package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.kernels.patterns.Findings.baskets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.AssociationRules;
import org.polymine.api.Context;
import org.polymine.api.Itemsets;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.testkit.Trial;

/** How every itemset miner must behave, on baskets that the tests make themselves. */
public abstract class MinerBehaviour {
    private final List<Trial> trials = new ArrayList<>();

    protected abstract Algorithm<PatternParams> miner();

    @AfterEach
    void closeTrials() {
        trials.forEach(Trial::close);
    }

    @Test
    void agreesWithBruteForceWhateverTheOptions() {
        Context context = trial().threads(1).context();
        for (int seed = 0; seed < Integer.getInteger("scenarios", 1000); seed++) {
            Scenario scenario = Scenario.of(seed);
            PatternParams params = scenario.params();
            BruteForce expected = new BruteForce(scenario);
            if (expected.isContradictory()) {
                assertThatThrownBy(() -> miner().mine(scenario.baskets(), params, context))
                        .hasMessageContaining("also barred");
                continue;
            }
            Result result = miner().mine(scenario.baskets(), params, context);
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

    @Test
    void listsResultsInOneOrderWhateverTheOrderOfBasketsAndTheThreads() {
        Random random = new Random(1);
        List<String> rows = Stream.generate(() -> random.ints(8, 0, 150)
                        .distinct()
                        .mapToObj(item -> "i" + item)
                        .collect(Collectors.joining(" ")))
                .limit(1500)
                .collect(Collectors.toList());
        Table original = baskets(rows.toArray(String[]::new));
        Collections.shuffle(rows, random);
        Table shuffled = baskets(rows.toArray(String[]::new));
        for (String rules : List.of("rules=true", "rules=false")) {
            assertThat(rowsInOrder(trial("min-count=3", rules).threads(5).run(shuffled)))
                    .hasSizeGreaterThan(1000)
                    .isEqualTo(
                            rowsInOrder(trial("min-count=3", rules).threads(1).run(original)));
        }
    }

    @Test
    void comparesSupportExactly() {
        // As doubles, 0.07 * 100 is just above 7.
        Table baskets = baskets(
                IntStream.range(0, 100).mapToObj(row -> row < 7 ? "a" : "b").toArray(String[]::new));
        assertThat(Findings.itemsets(trial("min-support=0.07").run(baskets))).containsOnlyKeys("a", "b");
        assertThat(Findings.itemsets(trial("min-support=0.07000000000000000001").run(baskets)))
                .containsOnlyKeys("b");
    }

    @Test
    void refusesAnExplosionAndNamesTheSettings() {
        String forty = IntStream.range(0, 40).mapToObj(item -> "p" + item).collect(Collectors.joining(" "));
        Table baskets = baskets(forty, forty, "q1", "q2", "q3", "q4", "q5", "q6", "q7", "q8");
        assertThatThrownBy(() -> trial("min-support=0.2", "min-confidence=0.9").run(baskets))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("20,000,000", "incomplete", "min-support", "max-length", "max-results");
        Result pairs =
                trial("min-support=0.2", "min-confidence=0.9", "max-length=2").run(baskets);
        assertThat(Findings.itemsets(pairs)).hasSize(820);
        assertThat(Findings.rules(pairs)).hasSize(1560);
    }

    @Test
    void allowsExactlyMaxResults() {
        Table baskets = baskets("a b c d", "a b c d", "e");
        assertThat(Findings.itemsets(trial("rules=false", "max-results=16").run(baskets)))
                .hasSize(16);
        assertThatThrownBy(() -> trial("rules=false", "max-results=15").run(baskets))
                .hasMessageContaining("more than 15 frequent itemsets");
        assertThat(Findings.rules(trial("max-results=66").run(baskets))).hasSize(50);
        assertThatThrownBy(() -> trial("max-results=65").run(baskets))
                .hasMessageContainingAll("more than 65 itemsets and rules", "min-confidence");
    }

    @Test
    void saysWhyNothingWasFound() {
        assertThat(trial().run(baskets("jam", "bun", "jam", "bun")).warnings())
                .singleElement()
                .asString()
                .contains("no basket holds two items");
        assertThat(trial("max-length=1").run(baskets("a b")).warnings())
                .singleElement()
                .asString()
                .contains("max-length is 1");
        assertThat(trial("kind=maximal", "max-length=2", "rules=false")
                        .run(baskets("a b c"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("every maximal itemset has more than 2 items");
        assertThat(trial("rules=false").run(baskets("", "")).warnings())
                .singleElement()
                .asString()
                .contains("every basket is empty");
    }

    @Test
    void suggestsSettingsThatFindSomething() {
        Table baskets = baskets("a b", "a", "a", "b", "b", "c");
        assertThat(trial("min-support=0.9").run(baskets).warnings().get(0)).contains("min-support=0.5 ");
        assertThat(trial("min-count=5").run(baskets).warnings().get(0)).contains("min-count=3 ");
        assertThat(trial().run(baskets).warnings()).singleElement().asString().contains("min-confidence=0.333 ");
        assertThat(trial("min-support=0.5").run(baskets).warnings())
                .singleElement()
                .asString()
                .contains("min-support=0.166 and min-confidence=0.333 ");
        assertThat(Findings.rules(
                        trial("min-support=0.166", "min-confidence=0.333").run(baskets)))
                .containsOnlyKeys("a=>b", "b=>a");
    }

    private Trial trial(String... settings) {
        Trial trial = new Trial(miner());
        for (String setting : settings) {
            trial.param(setting.substring(0, setting.indexOf('=')), setting.substring(setting.indexOf('=') + 1));
        }
        trials.add(trial);
        return trial;
    }

    private static List<?> rowsInOrder(Result result) {
        return Stream.concat(
                        result.find(AssociationRules.class).map(AssociationRules::counts).stream(),
                        result.find(Itemsets.class).map(Itemsets::counts).stream())
                .flatMap(rows -> Trial.rows(rows).stream())
                .toList();
    }
}
