package org.polymine.warehouse.buffer;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Collects the rows of one table, column by column. */
public final class TableBuffer {
    private static final int BATCH_CELLS = 1 << 19;
    private static final int MOST_SHARED_TEXTS = 1 << 20;
    private static final int MOST_ROWS = Integer.MAX_VALUE - 16;

    private final Schema schema;
    private final ColumnBuffer[] columns;
    private final Map<String, String> sharedTexts = new HashMap<>();

    public TableBuffer(Schema schema, int expectedRows) {
        this.schema = schema;
        this.columns = schema.fields().stream()
                .map(field -> new ColumnBuffer(field.type(), expectedRows))
                .toArray(ColumnBuffer[]::new);
    }

    /** A buffer for a whole table; refuses at once a table that cannot fit in the heap. */
    static TableBuffer forAll(Schema schema, long rows) {
        long leastBytes = Math.min(rows, 1L << 40)
                * schema.fields().stream().mapToLong(TableBuffer::leastBytes).sum();
        long heap = Runtime.getRuntime().maxMemory();
        if (rows > MOST_ROWS || leastBytes > heap) {
            throw new RefusedException(String.format(
                    Locale.ROOT,
                    "A table of %,d rows needs at least %,d MB of memory, and %,d MB are allowed."
                            + " Use fewer rows or columns, or give Java more memory with -Xmx.",
                    rows,
                    leastBytes >> 20,
                    heap >> 20));
        }
        return new TableBuffer(schema, (int) rows);
    }

    private static long leastBytes(Field field) {
        return field.type().isQuantity() ? Long.BYTES : Integer.BYTES;
    }

    /** How many rows of this schema make a batch of a few megabytes. */
    public static int batchRows(Schema schema) {
        return Math.max(
                1, Math.min(1 << 16, BATCH_CELLS / Math.max(1, schema.fields().size())));
    }

    public ColumnBuffer column(int index) {
        return columns[index];
    }

    void add(Table batch, int rows) {
        for (int index = 0; index < columns.length; index++) {
            Column column = batch.columns().get(index);
            for (int row = 0; row < rows; row++) {
                if (column instanceof Column.Text texts) {
                    columns[index].addText(shared(texts.get(row)));
                } else {
                    columns[index].add(column, row);
                }
            }
        }
    }

    /** One string for equal texts saves most of the memory of a column of keys. */
    private @Nullable String shared(@Nullable String text) {
        if (text == null) {
            return null;
        }
        return sharedTexts.size() < MOST_SHARED_TEXTS
                ? sharedTexts.computeIfAbsent(text, key -> key)
                : sharedTexts.getOrDefault(text, text);
    }

    public Table build() {
        return new Table(schema, Arrays.stream(columns).map(ColumnBuffer::build).toList());
    }
}
