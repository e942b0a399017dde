package org.polymine.engine.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.polymine.api.AssociationRules;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Itemsets;
import org.polymine.api.Table;
import org.polymine.engine.baskets.Weighing;
import org.polymine.engine.table.NamedColumn;

/** Derives the tables of itemsets and rules from their counts, as the rows are read. */
public final class PatternParts {
    private PatternParts() {}

    public static Dataset itemsets(Itemsets itemsets, Weighing weighing) {
        return NumberedBatches.of(itemsets.counts(), (batch, first) -> {
            Column.Items sets = batch.items("items");
            double[] counts = batch.quantity("count").toDoubles();
            long[] lengths = new long[batch.rows()];
            Arrays.setAll(lengths, row -> (long) sets.end(row) - sets.start(row));
            return List.of(
                    sorted(batch, "items"),
                    new NamedColumn(Field.of("length", FieldType.WHOLE), new Column.Whole(lengths)),
                    counts(counts, weighing),
                    new NamedColumn(
                            Field.of("support", FieldType.NUMERIC),
                            new Column.Numeric(Arrays.stream(counts)
                                    .map(count -> count / (double) weighing.total())
                                    .toArray())));
        });
    }

    /** With their measures, but with no verdict on them. */
    public static Dataset rules(AssociationRules rules, Weighing weighing) {
        return NumberedBatches.of(rules.counts(), (batch, first) -> rules(batch, Measures.of(batch, weighing)));
    }

    /** The two sides and the measures, in a list that may be changed. */
    static List<NamedColumn> rules(Table sides, Measures measures) {
        List<NamedColumn> columns = new ArrayList<>(List.of(sorted(sides, "antecedent"), sorted(sides, "consequent")));
        columns.addAll(measures.columns());
        return columns;
    }

    /** In the user's own units, and so whole unless the weights were not. */
    static NamedColumn counts(double[] units, Weighing weighing) {
        return weighing.unit() == 1
                ? new NamedColumn(
                        Field.of("count", FieldType.WHOLE),
                        new Column.Whole(Arrays.stream(units)
                                .mapToLong(count -> (long) count)
                                .toArray()))
                : new NamedColumn(
                        Field.of("count", FieldType.NUMERIC),
                        new Column.Numeric(Arrays.stream(units)
                                .map(count -> count / (double) weighing.unit())
                                .toArray()));
    }

    private static NamedColumn sorted(Table batch, String name) {
        Column.Items sets = batch.items(name);
        int[] starts = new int[sets.size() + 1];
        Arrays.setAll(starts, sets::start);
        int[] codes = new int[starts[sets.size()]];
        Arrays.setAll(codes, sets::code);
        for (int row = 0; row < sets.size(); row++) {
            Arrays.sort(codes, starts[row], starts[row + 1]);
        }
        return new NamedColumn(batch.schema().field(name), new Column.Items(starts, codes));
    }
}
