package org.polymine.engine.table;

import org.jspecify.annotations.Nullable;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.warehouse.buffer.ColumnBuffer;
import org.polymine.warehouse.buffer.TableBuffer;

/** Collects rows in memory, a cell at a time. */
public final class TableBuilder implements TableWriter.Section {
    private final TableBuffer buffer;
    private final int columns;
    private int rows;
    private int next;

    public TableBuilder(Schema schema) {
        this.buffer = new TableBuffer(schema, 0);
        this.columns = schema.fields().size();
    }

    public int rows() {
        return rows;
    }

    @Override
    public TableBuilder number(double value) {
        buffer.column(next++).addNumber(value);
        return this;
    }

    @Override
    public TableBuilder whole(long value) {
        buffer.column(next++).addWhole(value);
        return this;
    }

    @Override
    public TableBuilder code(int code) {
        buffer.column(next++).addCode(code);
        return this;
    }

    @Override
    public TableBuilder text(@Nullable String value) {
        buffer.column(next++).addText(value);
        return this;
    }

    @Override
    public TableBuilder items(int[] codes, int length) {
        ColumnBuffer sets = buffer.column(next++);
        for (int i = 0; i < length; i++) {
            sets.addItem(codes[i]);
        }
        sets.endItems();
        return this;
    }

    @Override
    public void endRow() {
        if (next != columns) {
            throw new IllegalStateException("A row has " + next + " cells for " + columns + " columns");
        }
        next = 0;
        rows++;
    }

    @Override
    public void close() {}

    public Table build() {
        return buffer.build();
    }
}
