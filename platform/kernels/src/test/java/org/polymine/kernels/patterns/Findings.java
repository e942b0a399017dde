package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.AssociationRules;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.Itemsets;
import org.polymine.api.Result;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.testkit.Trial;

/** Baskets and results as plain text, where a set is its items in order with commas between. */
public final class Findings {
    private Findings() {}

    /** Each basket is its items with spaces between. */
    public static Table baskets(String... baskets) {
        List<List<String>> rows = Stream.of(baskets)
                .map(basket -> Stream.of(basket.split(" "))
                        .filter(item -> !item.isEmpty())
                        .toList())
                .toList();
        List<String> labels = rows.stream().flatMap(List::stream).distinct().toList();
        int[] starts = new int[rows.size() + 1];
        for (int row = 0; row < rows.size(); row++) {
            starts[row + 1] = starts[row] + rows.get(row).size();
        }
        int[] codes =
                rows.stream().flatMap(List::stream).mapToInt(labels::indexOf).toArray();
        return new Table(Schema.of(Field.items("items", labels)), List.of(new Column.Items(starts, codes)));
    }

    /** A basket of the items p0, p1 and so on. */
    public static String many(int items) {
        return IntStream.range(0, items).mapToObj(item -> "p" + item).collect(Collectors.joining(" "));
    }

    static Map<String, Long> itemsets(Result result) {
        Map<String, Long> counts = new HashMap<>();
        for (var row : Trial.rows(result.find(Itemsets.class).orElseThrow().counts())) {
            assertThat(counts.put(set(row.get("items")), (Long) row.get("count")))
                    .as("an earlier count")
                    .isNull();
        }
        return counts;
    }

    /** The counts of both sides, the left and the right, by {@code left=>right}. */
    static Map<String, List<Object>> rules(Result result) {
        return Trial.rows(result.find(AssociationRules.class).orElseThrow().counts()).stream()
                .collect(Collectors.toMap(
                        row -> set(row.get("antecedent")) + "=>" + set(row.get("consequent")),
                        row -> List.of(row.get("count"), row.get("antecedent_count"), row.get("consequent_count"))));
    }

    /** Each row as its cells with spaces between. */
    static List<String> lines(Dataset rows) {
        return Trial.rows(rows).stream()
                .map(row -> row.values().stream()
                        .map(cell -> cell instanceof List ? set(cell) : String.valueOf(cell))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    public static List<String> itemsetLines(Result result) {
        return lines(result.find(Itemsets.class).orElseThrow().counts());
    }

    public static List<String> ruleLines(Result result) {
        return lines(result.find(AssociationRules.class).orElseThrow().counts());
    }

    private static String set(Object items) {
        return ((List<?>) items).stream().map(String::valueOf).sorted().collect(Collectors.joining(","));
    }
}
