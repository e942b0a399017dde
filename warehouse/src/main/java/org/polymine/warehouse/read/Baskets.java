package org.polymine.warehouse.read;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.ColumnBuffer;

/** One basket a line. Items stay text, and a basket is a set. */
final class Baskets {
    private final TextFile file;
    private final Dialect dialect;
    private final boolean header;
    private final long memory;
    private final Vocabulary items = new Vocabulary();
    private @Nullable ColumnBuffer kept = new ColumnBuffer(FieldType.ITEMS, 0);
    private long baskets;
    private long occurrences;

    private Baskets(TextFile file, Dialect dialect, boolean header, long memory) {
        this.file = file;
        this.dialect = dialect;
        this.header = header;
        this.memory = memory;
    }

    static Dataset read(
            TextFile file,
            Dialect dialect,
            ReadOptions options,
            @Nullable Schema existing,
            Findings findings,
            long memory) {
        if (options.toMap().keySet().stream().anyMatch(key -> key.startsWith(ReadOptions.TYPE_PREFIX))) {
            throw file.refuse(
                    "is read as baskets, which have no columns for --type. Give --layout table if it is a table.");
        }
        Baskets reader = new Baskets(file, dialect, options.is("header", "true"), memory);
        dialect.describe(findings);
        findings.settle("header", Boolean.toString(reader.header));
        reader.survey(findings);
        Field field = ItemColumn.of(file, reader.items.texts(), existing);
        if (existing != null && existing.fields().size() > 1) {
            throw file.refuse("holds only baskets, but the table has the columns "
                    + Phrases.quoteAll(Request.names(existing)) + ".");
        }
        return reader.dataset(field);
    }

    private void survey(Findings findings) {
        BasketLines pass = new BasketLines(file, this::enrol);
        pass.read(dialect, header, row -> {
            baskets++;
            occurrences += pass.size() + 1;
            if (8 * occurrences > memory) {
                kept = null;
            }
            if (kept != null) {
                pass.addTo(kept);
            }
        });
        if (baskets == 0) {
            throw file.refuse("is empty.");
        }
        if (dialect.separator() == ' '
                && !items.texts().stream().allMatch(item -> item.chars().allMatch(Character::isDigit))) {
            findings.note("Items were split at spaces. Give --separator comma if an item's name can hold spaces.");
        }
        pass.describe(findings);
    }

    private int enrol(Cell item) {
        int code = items.add(item);
        if (code == Limits.DECLARED_LABELS) {
            throw file.refuse(
                    "has more than the limit of " + Phrases.count(Limits.DECLARED_LABELS, "different item") + ".");
        }
        if (code + 1 == items.size() && items.bytes() > Runtime.getRuntime().maxMemory() / 4) {
            throw file.refuse(
                    "has more different items than fit in memory. Check --separator, or give Java more with -Xmx.");
        }
        return code;
    }

    private Dataset dataset(Field field) {
        Schema schema = Schema.of(field);
        Vocabulary labels = Vocabulary.of(field.labels());
        if (kept == null) {
            return new Streamed(schema, labels);
        }
        Cell view = new Cell();
        int[] recoded = new int[items.size()];
        Arrays.setAll(recoded, code -> labels.find(items.view(code, view)));
        Column.Items sets = (Column.Items) kept.build();
        kept = null;
        int[] starts = new int[sets.size() + 1];
        Arrays.setAll(starts, sets::start);
        int[] codes = new int[starts[sets.size()]];
        Arrays.setAll(codes, position -> recoded[sets.code(position)]);
        return new Table(schema, List.of(new Column.Items(starts, codes)));
    }

    private final class Streamed implements Dataset {
        private final Schema schema;
        private final Vocabulary labels;

        Streamed(Schema schema, Vocabulary labels) {
            this.schema = schema;
            this.labels = labels;
        }

        @Override
        public Schema schema() {
            return schema;
        }

        @Override
        public long rowCount() {
            return baskets;
        }

        @Override
        public void forEachBatch(Consumer<Table> action) {
            Batches batches = new Batches(file, schema, baskets, action);
            BasketLines pass = new BasketLines(file, labels::find);
            pass.read(dialect, header, row -> {
                pass.addTo(batches.current().column(0));
                batches.endRow(row.characters());
            });
            batches.finish();
        }
    }
}
