package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.kernels.patterns.Findings.baskets;
import static org.polymine.kernels.patterns.Findings.many;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;

/** What a miner must do that finds closed and maximal sets without listing the frequent ones. */
public abstract class DirectKinds extends MinerTrials {
    @ParameterizedTest
    @ValueSource(strings = {"kind=closed", "kind=maximal"})
    void countsOnlyWhatIsReported(String kind) {
        Table baskets = baskets(many(40), many(40), "q1", "q2");
        assertThat(Findings.itemsetLines(trial(kind, "min-count=2", "rules=false", "max-results=1")
                        .run(baskets)))
                .singleElement()
                .asString()
                .startsWith("p0,p1,p10,")
                .endsWith(",p9 2");
        assertThatThrownBy(() -> trial(kind, "min-count=2").run(baskets))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("itemsets and rules", "max-consequent", "rules=false", "max-results");
    }

    @Test
    void makesRulesFromSetsOfMoreThan64Items() {
        Table baskets = baskets(many(100), many(100), many(99), many(70) + " q");
        Result result = trial("kind=closed", "min-count=2", "max-consequent=1").run(baskets);
        assertThat(Findings.itemsets(result).entrySet())
                .extracting(set ->
                        set.getKey().chars().filter(letter -> letter == 'p').count() + ":" + set.getValue())
                .containsExactlyInAnyOrder("70:4", "99:3", "100:2");
        assertThat(Findings.ruleLines(result))
                .hasSize(70 + 99 + 100)
                .allMatch(rule -> rule.endsWith("redundant"))
                .anyMatch(rule -> rule.endsWith(" p99 2 3 2 redundant"));
    }

    /** Sparse baskets take paths that a few items never do. Here the frequent sets stand in for brute force. */
    @Test
    void agreesWithTheDefinitionsOnSparseBaskets() {
        Random random = new Random(1);
        Table baskets = baskets(Stream.generate(() -> random.doubles(1 + random.nextInt(9))
                                .mapToObj(draw -> "i" + (int) (200 * draw * draw))
                                .distinct()
                                .collect(Collectors.joining(" ")))
                        .limit(3000)
                        .toArray(String[]::new))
                .withWeights(random.ints(3000, 1, 3).asDoubleStream().toArray());
        Map<String, Long> closed =
                Findings.itemsets(trial("min-count=3", "rules=false").run(baskets));
        Map<String, Long> maximal = new HashMap<>(closed);
        Map.copyOf(closed).forEach((set, count) -> {
            List<String> items = List.of(set.split(","));
            for (String dropped : items) {
                String subset =
                        items.stream().filter(item -> !item.equals(dropped)).collect(Collectors.joining(","));
                closed.remove(subset, count);
                maximal.remove(subset);
            }
        });
        assertThat(Findings.itemsets(
                        trial("min-count=3", "rules=false", "kind=closed").run(baskets)))
                .hasSizeGreaterThan(maximal.size())
                .isEqualTo(closed);
        assertThat(Findings.itemsets(
                        trial("min-count=3", "rules=false", "kind=maximal").run(baskets)))
                .hasSizeGreaterThan(1000)
                .isEqualTo(maximal);
    }
}
