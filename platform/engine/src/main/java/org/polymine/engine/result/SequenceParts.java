package org.polymine.engine.result;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.SequentialPatterns;
import org.polymine.api.SequentialRules;
import org.polymine.api.Table;
import org.polymine.engine.table.MappedDataset;

/** Spells sequential patterns and rules, and derives their measures from their counts, as the rows are read. */
final class SequenceParts {
    private SequenceParts() {}

    static Part patterns(String name, SequentialPatterns patterns) {
        PatternText spelling = new PatternText(patterns.counts().schema().field("pattern"));
        Schema schema = Schema.of(
                Field.of("pattern", FieldType.TEXT),
                spelling.itemsField("items"),
                Field.of("length", FieldType.WHOLE),
                Field.of("elements", FieldType.WHOLE),
                Field.of("count", FieldType.WHOLE),
                Field.of("support", FieldType.NUMERIC));
        return new Part(name, Form.SEQUENCES, new MappedDataset(patterns.counts(), schema, batch -> {
            Column.Items codes = batch.items("pattern");
            Column.Quantity counts = batch.quantity("count");
            long[] elements = new long[batch.rows()];
            Arrays.setAll(elements, row -> spelling.elements(codes, row));
            long[] lengths = new long[batch.rows()];
            Arrays.setAll(lengths, row -> codes.end(row) - codes.start(row) - (elements[row] - 1));
            return List.of(
                    spelling.texts(codes),
                    spelling.items(codes),
                    new Column.Whole(lengths),
                    new Column.Whole(elements),
                    counts,
                    each(batch, row -> counts.number(row) / patterns.sequences()));
        }));
    }

    static Part rules(String name, SequentialRules rules) {
        PatternText spelling = new PatternText(rules.counts().schema().field("before"));
        Schema schema = Schema.of(
                Field.of("before", FieldType.TEXT),
                Field.of("after", FieldType.TEXT),
                Field.of("count", FieldType.WHOLE),
                Field.of("support", FieldType.NUMERIC),
                Field.of("confidence", FieldType.NUMERIC),
                Field.of("expected_confidence", FieldType.NUMERIC),
                Field.of("lift", FieldType.NUMERIC),
                spelling.itemsField("antecedent"),
                spelling.itemsField("consequent"));
        double sequences = (double) rules.sequences();
        return new Part(name, Form.SEQUENCE_RULES, new MappedDataset(rules.counts(), schema, batch -> {
            double[] whole = batch.quantity("count").toDoubles();
            double[] before = batch.quantity("before_count").toDoubles();
            double[] after = batch.quantity("after_count").toDoubles();
            return List.of(
                    spelling.texts(batch.items("before")),
                    spelling.texts(batch.items("after")),
                    batch.column("count"),
                    each(batch, row -> whole[row] / sequences),
                    each(batch, row -> whole[row] / before[row]),
                    each(batch, row -> after[row] / sequences),
                    each(batch, row -> whole[row] * sequences / (before[row] * after[row])),
                    spelling.items(batch.items("before")),
                    spelling.items(batch.items("after")));
        }));
    }

    private static Column each(Table batch, IntToDoubleFunction measure) {
        return new Column.Numeric(
                IntStream.range(0, batch.rows()).mapToDouble(measure).toArray());
    }
}
