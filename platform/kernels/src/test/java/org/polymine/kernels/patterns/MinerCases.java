package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Itemsets;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

/** The shared cases that concern itemsets and rules, as far as a miner answers for them. */
public abstract class MinerCases extends MinerTrials {
    private static Table read(String file, String layout) {
        return Trial.read(SharedFiles.path("cases/" + file), Map.of("layout", layout));
    }

    @ParameterizedTest
    @ValueSource(strings = {"commas.csv", "spaces.txt"})
    void keepsAwkwardItemNames(String file) {
        Table baskets = read("awkward-item-names/" + file, "baskets");
        Result result = trial("min-support=0.5", "min-confidence=1").run(baskets);
        assertThat(Findings.itemsets(result))
                .containsOnlyKeys("salt, coarse", "cook's twine", "9\" tin", "007", "cook's twine,salt, coarse");
        assertThat(Findings.ruleLines(result))
                .containsExactlyInAnyOrder(
                        "cook's twine salt, coarse 2 2 2 null", "salt, coarse cook's twine 2 2 2 mirrored");
        assertThat(Findings.itemsets(trial("min-support=0.5", "bar=\"salt, coarse\",\"9\"\" tin\",7")
                        .run(baskets)))
                .containsOnlyKeys("cook's twine", "007");
    }

    @Test
    void countsTheRulesWhoseConvictionIsInfinite() {
        Result result = trial("min-support=0.4", "min-confidence=0.6", "max-length=2")
                .run(read("conviction-infinite/baskets.csv", "baskets"));
        assertThat(Findings.ruleLines(result))
                .containsExactlyInAnyOrder(
                        "soy rice 2 2 3 null",
                        "rice soy 2 3 2 mirrored",
                        "bag rice 3 5 3 unproductive",
                        "rice bag 3 3 5 unproductive",
                        "soy bag 2 2 5 unproductive");
    }

    @ParameterizedTest
    @CsvSource({"baskets.csv, baskets", "lines.csv, table"})
    void countsARepeatedItemOnce(String file, String layout) {
        Result result = trial("min-support=0.4").run(read("duplicate-items/" + file, layout));
        assertThat(Findings.itemsetLines(result))
                .containsExactlyInAnyOrder("plum 3", "kale 3", "leek 2", "kale,plum 2");
        assertThat(Findings.rules(result)).containsOnlyKeys("plum=>kale", "kale=>plum");
    }

    @ParameterizedTest
    @ValueSource(strings = {"digits.csv", "flags.arff", "words.csv"})
    void makesNoItemOfAnAbsence(String file) {
        Result result = trial("min-support=0.3", "min-confidence=0.6").run(read("one-hot-absence/" + file, "flags"));
        assertThat(result.find(Itemsets.class).orElseThrow().baskets()).isEqualTo(6);
        assertThat(Findings.itemsetLines(result)).containsExactlyInAnyOrder("ink 3", "pen 2", "ink,pen 2");
        assertThat(Findings.rules(result)).containsOnlyKeys("pen=>ink", "ink=>pen");
    }

    @Test
    void ignoresPaddingAndExplainsSingles() {
        Trial trial = trial("min-support=0.25", "min-confidence=0.7");
        Result padded = trial.run(read("padded-and-empty-baskets/padded.csv", "baskets"));
        assertThat(Findings.itemsetLines(padded))
                .containsExactlyInAnyOrder("jam 4", "bun 4", "egg 3", "bun,jam 3", "bun,egg 2");
        assertThat(Findings.rules(padded)).containsOnlyKeys("jam=>bun", "bun=>jam");
        Result singles = trial.run(read("padded-and-empty-baskets/singles.csv", "baskets"));
        assertThat(Findings.itemsetLines(singles)).containsExactlyInAnyOrder("jam 2", "bun 2");
        assertThat(singles.warnings()).singleElement().asString().contains("no basket holds two items");
    }

    @Test
    void refusesTheRuleExplosionButNotItsPairs() {
        Table baskets = read("rule-explosion/baskets.csv", "baskets");
        Trial trial = trial("min-support=0.2", "min-confidence=0.9");
        assertThatThrownBy(() -> trial.run(baskets)).hasMessageContainingAll("incomplete", "max-length");
        Result pairs = trial.param("max-length", 2).run(baskets);
        assertThat(Findings.itemsets(pairs)).hasSize(820);
        assertThat(Findings.rules(pairs).values()).hasSize(1560).containsOnly(List.of(2L, 2L, 2L));
    }
}
