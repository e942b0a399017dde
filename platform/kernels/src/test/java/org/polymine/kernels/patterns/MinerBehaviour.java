package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.kernels.patterns.Findings.baskets;
import static org.polymine.kernels.patterns.Findings.many;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.AssociationRules;
import org.polymine.api.Itemsets;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.testkit.Trial;

/** How every itemset miner must behave, on baskets that the tests make themselves. */
public abstract class MinerBehaviour extends MinerTrials {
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
        Table baskets = baskets(many(40), many(40), "q1", "q2", "q3", "q4", "q5", "q6", "q7", "q8");
        assertThatThrownBy(() -> trial("min-support=0.2", "min-confidence=0.9").run(baskets))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("20,000,000", "incomplete", "min-support", "max-length", "max-results");
        Result pairs =
                trial("min-support=0.2", "min-confidence=0.9", "max-length=2").run(baskets);
        assertThat(Findings.itemsets(pairs)).hasSize(820);
        assertThat(Findings.rules(pairs)).hasSize(1560);
    }

    @Test
    void marksAnItemThatRidesAlongButNotOneThatMatters() {
        Random random = new Random(1);
        Table baskets = baskets(Stream.generate(() -> {
                    String items = Stream.of("a", "x", "y", "n1", "n2", "n3")
                            .filter(item -> random.nextBoolean())
                            .collect(Collectors.joining(" "));
                    return items
                            + (random.nextDouble() < (items.contains("a") ? 0.9 : 0.1) ? " b" : "")
                            + (random.nextDouble() < (items.contains("x y") ? 0.9 : 0.1) ? " z" : "");
                })
                .limit(2000)
                .toArray(String[]::new));
        List<String> rules =
                Findings.ruleLines(trial("min-confidence=0.3", "max-length=3", "require-left=a,x", "require-right=b,z")
                        .run(baskets));
        assertThat(rules).anyMatch(rule -> rule.matches("a b .* null")).anyMatch(rule -> rule.matches("x,y z .* null"));
        assertThat(rules)
                .filteredOn(rule -> rule.matches("(a,n. b|a b,n.) .*"))
                .hasSize(6)
                .noneMatch(rule -> rule.endsWith("null"))
                .anyMatch(rule -> rule.endsWith("padded"));
    }

    @Test
    void findsWhatIsRequiredAmongTooManyItemsets() {
        Table baskets = baskets(many(40), many(40), "p1 tea", "p1 tea", "p2 tea");
        assertThat(Findings.ruleLines(trial("min-count=2", "require=TEA").run(baskets)))
                .containsExactlyInAnyOrder("p1 tea 2 4 3 unproductive", "tea p1 2 3 4 unproductive");
        assertThat(Findings.itemsets(trial("min-count=2", "require-left=p*", "require-right=tea")
                        .run(baskets)))
                .containsOnlyKeys("p1,tea");
        assertThat(Findings.itemsets(trial("min-count=2", "bar=p1*, p2*, p3*").run(baskets)))
                .hasSize(127 + 1);
    }

    @Test
    void findsTheTopAmongTooManyTies() {
        Table baskets = baskets(many(40), many(40), "p0", "q");
        assertThat(Findings.ruleLines(trial("top=2").run(baskets)))
                .containsExactly("p1 p0 2 2 3 null", "p1 p10 2 2 2 null");
        assertThat(Findings.itemsetLines(trial("top=3", "rules=false").run(baskets)))
                .containsExactly("p0 3", "p1 2", "p10 2");
    }

    @Test
    void choosesAFloorForLiftThatLeavesFewItemsets() {
        Table baskets = baskets(many(40), many(40), "a b", "a b", "a b", "c");
        Result result = trial("top=1", "by=lift").run(baskets);
        assertThat(Findings.ruleLines(result)).containsExactly("a b 3 3 3 null");
        assertThat(result.figures()).containsEntry("min_count", 3L);
        assertThat(result.warnings()).singleElement().asString().contains("at least 3 of 6 baskets", "min-count");
    }

    @Test
    void saysSoWhereLeverageIsRankedOnlyForOneItemOnTheRight() {
        Result result = trial("top=1", "by=leverage", "max-length=5").run(baskets(many(40), "q"));
        assertThat(Findings.ruleLines(result)).containsExactly("p0 p1 1 1 1 null");
        assertThat(result.warnings()).singleElement().asString().contains("one item on the right", "max-consequent");
    }

    @Test
    void takesAWeightOfTwoAsARepeatedBasket() {
        Table once = baskets("a b c", "a b", "b c", "c");
        Result weighted = trial("min-count=2").run(once.withWeights(new double[] {2, 1, 2, 1}));
        Result repeated = trial("min-count=2").run(once.select(new int[] {0, 0, 1, 2, 2, 3}));
        assertThat(Findings.ruleLines(weighted))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(Findings.ruleLines(repeated));
        assertThat(trial("min-support=0.5")
                        .run(once.withWeights(new double[] {0.5, 1, 2, 1}))
                        .figures()
                        .get("min_count")
                        .doubleValue())
                .isBetween(2.25, 2.3);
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

    private static List<?> rowsInOrder(Result result) {
        return Stream.concat(
                        result.find(AssociationRules.class).map(AssociationRules::counts).stream(),
                        result.find(Itemsets.class).map(Itemsets::counts).stream())
                .flatMap(rows -> Trial.rows(rows).stream())
                .toList();
    }
}
