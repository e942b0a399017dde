package org.polymine.engine.export.pmml;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Dataset;
import org.polymine.api.Ints;
import org.polymine.api.Table;

/**
 * Writes association rules as a PMML 4.4 AssociationModel, over rows of (transaction, item). It reads the rules twice, and
 * holds each distinct side in memory.
 */
public final class RulesPmml {
    private final Dataset rules;
    private final List<String> labels;
    private final Map<Ints, Integer> sides = new LinkedHashMap<>();
    private final DoubleSummaryStatistics supports = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics confidences = new DoubleSummaryStatistics();

    private RulesPmml(Dataset rules) {
        this.rules = rules;
        labels = rules.schema().field("antecedent").labels();
        forEachRule((batch, rule) -> {
            side(batch, "antecedent", rule);
            side(batch, "consequent", rule);
            supports.accept(batch.quantity("support").number(rule));
            confidences.accept(batch.quantity("confidence").number(rule));
        });
    }

    /** Takes any rows of a part of rules, and the summary of their result. */
    public static void write(Dataset rules, Map<String, Number> summary, Writer out) throws IOException {
        new RulesPmml(rules)
                .document(summary.getOrDefault("baskets", 0).longValue())
                .write(out);
        out.flush();
    }

    private Tag document(long baskets) {
        int[] items = sides.keySet().stream()
                .flatMapToInt(side -> IntStream.of(side.toArray()))
                .distinct()
                .sorted()
                .toArray();
        // Made before any is written, so that a name that XML cannot hold is refused in time.
        List<Tag> itemTags = IntStream.of(items).mapToObj(this::item).toList();
        Tag model = new Tag(
                        "AssociationModel",
                        "functionName",
                        "associationRules",
                        "numberOfTransactions",
                        baskets,
                        "minimumSupport",
                        Math.min(1, supports.getMin()),
                        "minimumConfidence",
                        Math.min(1, confidences.getMin()),
                        "numberOfItems",
                        items.length,
                        "numberOfItemsets",
                        sides.size(),
                        "numberOfRules",
                        supports.getCount())
                        .add(new Tag("MiningSchema")
                                .add(new Tag("MiningField", "name", "transaction", "usageType", "group"))
                                .add(new Tag("MiningField", "name", "item", "usageType", "active")))
                        .add(itemTags.stream())
                        .stream(sink -> {
                    sides.forEach((side, id) -> sink.accept(new Tag("Itemset", "id", id, "numberOfItems", side.size())
                            .add(IntStream.of(side.toArray())
                                    .mapToObj(item -> new Tag("ItemRef", "itemRef", item + 1)))));
                    forEachRule((batch, rule) -> sink.accept(rule(batch, rule)));
                });
        return PmmlExport.root("Association rules")
                .add(new Tag("DataDictionary")
                        .add(Stream.of("transaction", "item")
                                .map(name -> new Tag(
                                        "DataField", "name", name, "optype", "categorical", "dataType", "string"))))
                .add(model);
    }

    /** Without its field, a reader may take an item such as {@code colour=red} for a value of a field of that name. */
    private Tag item(int code) {
        String name = Tag.spelled(labels.get(code));
        return name.contains("=")
                ? new Tag("Item", "id", code + 1, "value", name, "field", "item", "category", name)
                : new Tag("Item", "id", code + 1, "value", name);
    }

    private Tag rule(Table batch, int rule) {
        List<Object> attributes = new ArrayList<>(
                List.of("antecedent", side(batch, "antecedent", rule), "consequent", side(batch, "consequent", rule)));
        for (String measure : List.of("support", "confidence", "lift", "leverage")) {
            if (!batch.column(measure).isMissing(rule)) {
                attributes.addAll(List.of(measure, batch.quantity(measure).number(rule)));
            }
        }
        return new Tag("AssociationRule", attributes.toArray());
    }

    private int side(Table batch, String column, int rule) {
        return sides.computeIfAbsent(Ints.of(batch.items(column).get(rule)), unseen -> sides.size() + 1);
    }

    /** A retested rule whose left side never occurred has no confidence, which PMML requires. */
    private void forEachRule(ObjIntConsumer<Table> action) {
        rules.forEachBatch(batch -> IntStream.range(0, batch.rows())
                .filter(rule -> !batch.column("confidence").isMissing(rule))
                .forEach(rule -> action.accept(batch, rule)));
    }
}
