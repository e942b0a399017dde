package org.polymine.engine.result;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.polymine.api.AssociationRules;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Itemsets;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.MappedDataset;

/** Derives the measures of itemsets and rules from their counts, as the rows are read. */
public final class PatternParts {
    private PatternParts() {}

    public static Part itemsets(String name, Itemsets itemsets) {
        Field items = itemsets.counts().schema().field("items");
        Schema schema = Schema.of(
                items, Field.of("length", FieldType.WHOLE), Field.of("count", FieldType.WHOLE), measure("support"));
        return new Part(name, Form.ITEMSETS, new MappedDataset(itemsets.counts(), schema, batch -> {
            Column.Items sets = batch.items("items");
            Column.Quantity counts = batch.quantity("count");
            long[] lengths = new long[batch.rows()];
            Arrays.setAll(lengths, row -> (long) sets.end(row) - sets.start(row));
            return List.of(
                    sorted(sets),
                    new Column.Whole(lengths),
                    counts,
                    each(batch, row -> counts.number(row) / itemsets.baskets()));
        }));
    }

    public static Part rules(String name, AssociationRules rules) {
        Schema counted = rules.counts().schema();
        Schema schema = Schema.of(
                counted.field("antecedent"),
                counted.field("consequent"),
                Field.of("count", FieldType.WHOLE),
                measure("support"),
                measure("confidence"),
                measure("expected_confidence"),
                measure("lift"),
                measure("leverage"),
                measure("conviction"));
        return new Part(
                name,
                Form.ASSOCIATION_RULES,
                new MappedDataset(rules.counts(), schema, batch -> measures(batch, (double) rules.baskets())));
    }

    /** Each measure is one division of exact products, so that a lift of exactly 1 comes out as 1. */
    private static List<Column> measures(Table batch, double baskets) {
        double[] both = batch.quantity("count").toDoubles();
        double[] left = batch.quantity("antecedent_count").toDoubles();
        double[] right = batch.quantity("consequent_count").toDoubles();
        return List.of(
                sorted(batch.items("antecedent")),
                sorted(batch.items("consequent")),
                batch.column("count"),
                each(batch, row -> both[row] / baskets),
                each(batch, row -> both[row] / left[row]),
                each(batch, row -> right[row] / baskets),
                each(batch, row -> both[row] * baskets / (left[row] * right[row])),
                each(batch, row -> (both[row] * baskets - left[row] * right[row]) / (baskets * baskets)),
                // Infinite for a rule that never fails; 0/0, and so missing, where the consequent is in every basket.
                each(batch, row -> (baskets - right[row]) * left[row] / ((left[row] - both[row]) * baskets)));
    }

    private static Field measure(String name) {
        return Field.of(name, FieldType.NUMERIC);
    }

    private static Column each(Table batch, IntToDoubleFunction measure) {
        double[] values = new double[batch.rows()];
        Arrays.setAll(values, measure);
        return new Column.Numeric(values);
    }

    private static Column sorted(Column.Items sets) {
        int[] starts = new int[sets.size() + 1];
        Arrays.setAll(starts, sets::start);
        int[] codes = new int[starts[sets.size()]];
        Arrays.setAll(codes, sets::code);
        for (int row = 0; row < sets.size(); row++) {
            Arrays.sort(codes, starts[row], starts[row + 1]);
        }
        return new Column.Items(starts, codes);
    }
}
