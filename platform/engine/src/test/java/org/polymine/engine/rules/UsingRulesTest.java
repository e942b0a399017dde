package org.polymine.engine.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.engine.Fixtures.column;
import static org.polymine.engine.Fixtures.table;
import static org.polymine.engine.rules.PlainMiner.baskets;
import static org.polymine.engine.rules.PlainMiner.byRule;
import static org.polymine.engine.rules.PlainMiner.mine;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.mine.Scoring;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.ResultFile;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.table.Cells;
import org.polymine.warehouse.store.Datasets;
import org.polymine.warehouse.store.Warehouse;

class UsingRulesTest {
    private static Outcome retest(Outcome mined, Table newer) {
        return Retest.run(MinedRules.of(mined), newer, Fixtures.library(), Fixtures.context());
    }

    private static Table suggest(Outcome mined, Table rows, int top) {
        return Datasets.load(
                Scoring.apply(mined, Fixtures.library(), rows, new Scoring.Extras(0, null, top), Fixtures.context())
                        .part("suggestions")
                        .table());
    }

    private static List<String> randomBaskets(Random random, int count) {
        return Stream.generate(() -> random.ints(1 + random.nextInt(5), 0, 7)
                        .distinct()
                        .mapToObj(item -> "i" + item)
                        .collect(joining(" ")))
                .limit(count)
                .toList();
    }

    private static Table repeated(Object... countsAndBaskets) {
        return baskets(IntStream.range(0, countsAndBaskets.length / 2)
                .boxed()
                .flatMap(at ->
                        Collections.nCopies((int) countsAndBaskets[2 * at], (String) countsAndBaskets[2 * at + 1])
                                .stream())
                .toList());
    }

    @Test
    void aRetestMeasuresAsMiningTheNewerDataWould() {
        Random random = new Random(1);
        Outcome mined = mine(baskets(randomBaskets(random, 100)), null, "min-count=5");
        Table newer = baskets(randomBaskets(random, 700));
        Table weighted = newer.withWeights(column(newer, "t").stream()
                .mapToDouble(name -> 0.5 * name.toString().length())
                .toArray());
        for (Table rows : List.of(newer, weighted)) {
            for (String measure : List.of("count", "confidence", "lift", "fisher_p")) {
                assertThat(byRule(mine(rows, null), measure))
                        .containsAllEntriesOf(byRule(retest(mined, rows), measure));
            }
        }
        assertThat(byRule(retest(mined, newer), "earlier_lift"))
                .hasSizeGreaterThan(40)
                .isEqualTo(byRule(mined, "lift"));
    }

    @Test
    void aRetestTellsHoldingFromFadingAndReversed() {
        Outcome mined = mine(repeated(20, "a b", 20, "c d", 20, "e f", 20, "g h", 20, "j k"), null);
        Outcome retested = retest(mined, repeated(19, "a b", 1, "a", 8, "c d", 12, "c", 20, "e", 20, "f", 20, "k"));
        assertThat(byRule(retested, "status"))
                .containsEntry("a=>b", "holding")
                .containsEntry("c=>d", "fading")
                .containsEntry("e=>f", "reversed")
                .containsEntry("g=>h", "untested")
                .containsEntry("k=>j", "fading");
        assertThat(retested.summary())
                .containsEntry("holding", 2L)
                .containsEntry("reversed", 2L)
                .containsEntry("untested", 3L);
    }

    @Test
    void suggestionsAreTheLikeliestItemsThatABasketLacks() {
        Random random = new Random(2);
        Outcome mined = mine(baskets(randomBaskets(random, 200)), null, "min-count=3", "min-confidence=0.35");
        Map<String, Object> confidences = byRule(mined, "confidence");
        Map<String, Object> lifts = byRule(mined, "lift");
        List<String> newer = randomBaskets(random, 400);
        Table offers = suggest(mined, baskets(newer), 2);
        int row = 0;
        for (int basket = 0; basket < newer.size(); basket++) {
            List<String> held = List.of(newer.get(basket).split(" ", -1));
            Map<String, Double> best = new HashMap<>();
            confidences.forEach((rule, confidence) -> {
                String[] sides = rule.split("=>", -1);
                if (held.containsAll(List.of(sides[0].split(",", -1)))
                        && !held.contains(sides[1])
                        && (Double) lifts.get(rule) >= 1) {
                    best.merge(sides[1], (Double) confidence, Math::max);
                }
            });
            for (double confidence : best.values().stream()
                    .sorted(Comparator.reverseOrder())
                    .limit(2)
                    .toList()) {
                assertThat(offers.value(row, 0)).isEqualTo("b" + basket);
                assertThat(offers.value(row, 3)).isEqualTo(confidence).isEqualTo(best.remove((String)
                        offers.value(row, 2)));
                assertThat(confidences)
                        .containsEntry(Cells.text(offers.value(row, 5)) + "=>" + offers.value(row, 2), confidence);
                row++;
            }
        }
        assertThat(offers.rows()).isEqualTo(row).isGreaterThan(100);
    }

    @Test
    void anOrdinaryRowGetsOneSuggestionForEachValueThatItLacks() {
        Outcome mined =
                mine(table("sky,wind,play:target", "sun,low,yes", "sun,high,yes", "sun,low,no", "rain,high,no"), null);
        Table offers = suggest(mined, table("wind,sky", "high,rain", "low,"), 5);
        assertThat(column(offers, "basket")).containsExactly(1L, 2L, 2L);
        assertThat(column(offers, "item")).containsExactly("play=no", "sky=sun", "play=no");
        assertThatThrownBy(() -> suggest(mined, table("wind,x", "high,1"), 5)).hasMessageContaining("no column 'sky'");
        assertThatThrownBy(() -> retest(mined, table("wind,sky", "high,sun"))).hasMessageContaining("no column 'play'");
    }

    @Test
    void aResultFileKeepsTheHierarchyButNotTheBaskets(@TempDir Path folder) throws IOException {
        Outcome mined = mine(
                repeated(3, "ale nuts", 1, "tea"),
                table("item,kind", "ale,beer", "stout,beer", "nuts,snack"),
                "levels=kind");
        Path file = folder.resolve("rules.result");
        Path unpacked = Files.createDirectory(folder.resolve("unpacked"));
        try (Warehouse warehouse = new Warehouse(folder);
                OutputStream out = Files.newOutputStream(file)) {
            assertThat(StoredResult.write(mined, folder.resolve("stored"), warehouse, rows -> rows)
                            .parts())
                    .hasSize(2);
            ResultFile.pack(folder.resolve("stored"), out);
            Outcome opened = ResultFile.unpack(file, unpacked).open(unpacked, warehouse);
            assertThat(opened.partNames()).containsExactly("rules", "summary");
            assertThat(column(suggest(opened, table("i,t", "stout,only"), 5), "item"))
                    .containsExactly("kind=snack");
        }
    }

    @Test
    void aSignificantRuleGoesBeforeAMoreConfidentOneThatMayBeChance() {
        Outcome mined = mine(repeated(60, "home docs api", 40, "home docs", 300, "home"), null);
        Table offers = suggest(mined, baskets(List.of("docs")), 5);
        assertThat(column(offers, "item")).containsExactly("api", "home");
        assertThat(column(offers, "significant")).containsExactly("yes", "no");
    }

    @Test
    void aValueThatTheRulesNeverSawIsNamedAndNotReplaced() {
        Outcome mined = mine(table("sky,wind,play", "sun,low,go", "sun,low,go", "rain,high,stay"), null);
        Table newer = table("sky,wind,play", "sun,Low,");
        assertThat(column(suggest(mined, newer, 5), "item")).containsExactly("play=go");
        assertThat(retest(mined, newer).warnings()).singleElement().asString().contains("'wind=Low'", "letter case");
    }

    @Test
    void rulesFromFlagsAndFromBasketsTakeEachOthersLayout() {
        Table flags = table("ink,pen,tea", "1,1,0", "1,1,0", "0,0,1");
        Table lines = repeated(2, "ink pen", 1, "tea");
        assertThat(retest(mine(flags, null), lines).summary()).containsEntry("holding", 2L);
        assertThat(retest(mine(lines, null), flags).summary()).containsEntry("holding", 2L);
    }
}
