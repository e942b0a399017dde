package org.polymine.warehouse.read;

import java.util.function.Consumer;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.TableBuffer;

/** Hands a file's rows over a few megabytes at a time, and checks that they are as many as were counted before. */
final class Batches {
    private static final int BATCH_CHARACTERS = 1 << 23;

    private final TextFile file;
    private final Schema schema;
    private final Consumer<Table> action;
    private final int batchRows;
    private TableBuffer current;
    private long rowsLeft;
    private int rows;
    private long characters;

    Batches(TextFile file, Schema schema, long expectedRows, Consumer<Table> action) {
        this.file = file;
        this.schema = schema;
        this.action = action;
        this.rowsLeft = expectedRows;
        this.batchRows = (int) Math.min(expectedRows, TableBuffer.batchRows(schema));
        this.current = new TableBuffer(schema, batchRows);
    }

    /** Where the next row's cells go. */
    TableBuffer current() {
        return current;
    }

    void endRow(int rowCharacters) {
        if (--rowsLeft < 0) {
            throw file.changed();
        }
        characters += rowCharacters;
        if (++rows == batchRows || characters > BATCH_CHARACTERS || rowsLeft == 0) {
            Table batch = current.build();
            current = new TableBuffer(schema, (int) Math.min(rowsLeft, batchRows));
            rows = 0;
            characters = 0;
            action.accept(batch);
        }
    }

    void finish() {
        if (rowsLeft > 0) {
            throw file.changed();
        }
    }
}
