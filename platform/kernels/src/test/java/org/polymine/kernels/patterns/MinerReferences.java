package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Algorithm;
import org.polymine.api.AssociationRules;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Itemsets;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

/** The answers of independent programs and of textbooks, which every itemset miner must give. */
public abstract class MinerReferences {
    protected abstract Algorithm<PatternParams> miner();

    /** A slow miner leaves out the rows of the FIMI files that have more frequent sets than this. */
    protected long mostItemsets() {
        return Long.MAX_VALUE;
    }

    @ParameterizedTest
    @ValueSource(strings = {"chess.dat", "mushroom.dat", "connect.dat.gz", "retail.dat.gz", "T10I4D100K.dat.gz"})
    void countsTheItemsetsOfTheFimiFiles(String file) throws IOException {
        Table baskets = Trial.read(SharedFiles.path("data/fimi/" + file));
        for (List<String> row : rowsOf("reference/itemsets.tsv", file)) {
            if (Long.parseLong(row.get(2)) > mostItemsets()) {
                continue;
            }
            try (Trial trial = new Trial(miner()).param("min-count", row.get(1)).param("rules", false)) {
                Dataset frequent = itemsets(trial.run(baskets));
                Dataset closed = itemsets(trial.param("kind", "closed").run(baskets));
                Dataset maximal = itemsets(trial.param("kind", "maximal").run(baskets));
                assertThat(frequent.rowCount() + " " + closed.rowCount() + " " + maximal.rowCount() + " "
                                + checksums(frequent))
                        .isEqualTo(String.join(" ", row.subList(2, 7)));
            }
        }
    }

    @Test
    void findsTheGroceriesRulesByDefault() throws IOException {
        try (Trial trial = new Trial(miner())) {
            Result result = trial.run(groceries());
            assertThat(result.parts().keySet()).containsExactly("rules", "itemsets");
            assertThat(result.figures()).containsEntry("min_count", 99L);
            assertThat(Findings.rules(result))
                    .isEqualTo(rowsOf("reference/groceries-rules.tsv", "").stream()
                            .collect(Collectors.toMap(
                                    row -> row.get(0) + "=>" + row.get(1),
                                    row -> List.of(
                                            Long.valueOf(row.get(4)),
                                            Long.valueOf(row.get(2)),
                                            Long.valueOf(row.get(3))))));
        }
    }

    @Test
    void countsTheGroceriesRules() throws IOException {
        Table groceries = groceries();
        for (List<String> row : rowsOf("reference/groceries-rule-counts.tsv", "")) {
            try (Trial trial = new Trial(miner()).param("min-count", row.get(0)).param("min-confidence", row.get(1))) {
                Result any = trial.run(groceries);
                Result single = trial.param("max-consequent", 1).run(groceries);
                assertThat(List.of(itemsets(any).rowCount(), ruleCount(single), ruleCount(any)))
                        .isEqualTo(row.subList(2, 5).stream().map(Long::valueOf).toList());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"123", "acm", "allelectronics", "apriori4", "han5", "partition", "sas5"})
    void solvesTheTextbookExamples(String name) throws IOException {
        String file = "baskets_" + name + ".csv";
        Table baskets = Trial.read(SharedFiles.path("examples/" + file));
        List<List<String>> sets = rowsOf("examples/expected_itemsets.csv", file);
        List<List<String>> rules = rowsOf("examples/expected_rules.csv", file);
        try (Trial trial = new Trial(miner())
                .role("tid", Role.TRANSACTION)
                .role("item", Role.ITEM)
                .param("min-count", sets.get(0).get(1))
                .param("min-confidence", decimal(rules.get(0).get(2)))) {
            Result result = trial.run(baskets);
            assertThat(Findings.itemsets(result)).isEqualTo(expectedSets(sets, -1));
            assertThat(Findings.rules(result).entrySet().stream()
                            .map(rule -> rule.getKey() + " " + rule.getValue().get(0)))
                    .containsExactlyInAnyOrderElementsOf(rules.stream()
                            .map(row -> (row.get(3) + "=>" + row.get(4)).replace(' ', ',') + " " + row.get(5))
                            .toList());
            assertThat(Findings.itemsets(trial.param("kind", "closed").run(baskets)))
                    .isEqualTo(expectedSets(sets, 4));
            assertThat(Findings.itemsets(trial.param("kind", "maximal").run(baskets)))
                    .isEqualTo(expectedSets(sets, 5));
        }
    }

    private static Map<String, Long> expectedSets(List<List<String>> rows, int flagColumn) {
        return rows.stream()
                .filter(row -> flagColumn < 0 || row.get(flagColumn).equals("True"))
                .collect(Collectors.toMap(row -> row.get(2).replace(' ', ','), row -> Long.valueOf(row.get(3))));
    }

    private static BigDecimal decimal(String fraction) {
        List<String> parts = List.of((fraction + "/1").split("/"));
        return new BigDecimal(parts.get(0)).divide(new BigDecimal(parts.get(1)), 9, RoundingMode.FLOOR);
    }

    /** The rows after the header that start with {@code prefix}, of which there must be some. */
    private static List<List<String>> rowsOf(String file, String prefix) throws IOException {
        List<List<String>> rows = Files.readAllLines(SharedFiles.path(file)).stream()
                .skip(1)
                .filter(line -> line.startsWith(prefix))
                .map(line -> List.of(line.split(file.endsWith(".tsv") ? "\t" : ",")))
                .toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }

    /** The sum of all counts, and the number of sets of each length. */
    private static String checksums(Dataset itemsets) {
        AtomicLong sum = new AtomicLong();
        Map<Integer, Long> byLength = new TreeMap<>();
        itemsets.forEachBatch(batch -> {
            Column.Items items = batch.items("items");
            Column.Quantity counts = batch.quantity("count");
            for (int row = 0; row < batch.rows(); row++) {
                sum.addAndGet((long) counts.number(row));
                byLength.merge(items.end(row) - items.start(row), 1L, Long::sum);
            }
        });
        return sum + " " + byLength.values().stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    private static Table groceries() {
        return Trial.read(SharedFiles.path("data/baskets/groceries.basket"));
    }

    private static Dataset itemsets(Result result) {
        return result.find(Itemsets.class).orElseThrow().counts();
    }

    private static long ruleCount(Result result) {
        return result.find(AssociationRules.class).orElseThrow().counts().rowCount();
    }
}
