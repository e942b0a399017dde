package org.polymine.engine.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;

/** Collects rows in memory. */
public final class TableBuilder implements TableWriter.Section {
    private final Schema schema;
    private final Cells[] columns;
    private int rows;
    private int next;

    public TableBuilder(Schema schema) {
        this.schema = schema;
        this.columns =
                schema.fields().stream().map(field -> new Cells(field.type())).toArray(Cells[]::new);
    }

    public int rows() {
        return rows;
    }

    @Override
    public TableBuilder number(double value) {
        return whole(Double.doubleToRawLongBits(value));
    }

    @Override
    public TableBuilder whole(long value) {
        Cells cells = columns[next++];
        if (rows == cells.wholes.length) {
            cells.wholes = Arrays.copyOf(cells.wholes, Math.max(16, rows * 2));
        }
        cells.wholes[rows] = value;
        return this;
    }

    @Override
    public TableBuilder code(int code) {
        return whole(code);
    }

    @Override
    public TableBuilder text(@Nullable String value) {
        columns[next++].texts.add(value);
        return this;
    }

    @Override
    public TableBuilder items(int[] codes, int length) {
        Cells cells = columns[next];
        int start = rows == 0 ? 0 : (int) cells.wholes[rows - 1];
        if (start + length > cells.codes.length) {
            cells.codes = Arrays.copyOf(cells.codes, Math.max(start + length, cells.codes.length * 2));
        }
        System.arraycopy(codes, 0, cells.codes, start, length);
        return whole((long) start + length);
    }

    @Override
    public void endRow() {
        if (next != columns.length) {
            throw new IllegalStateException("A row has " + next + " cells for " + columns.length + " columns");
        }
        next = 0;
        rows++;
    }

    @Override
    public void close() {}

    public Table build() {
        return new Table(
                schema,
                Arrays.stream(columns).map(cells -> cells.toColumn(rows)).toList());
    }

    /** One column so far. Numbers are kept as their bits, and item sets as the position where each ends. */
    private static final class Cells {
        private final FieldType type;
        private final List<@Nullable String> texts = new ArrayList<>();
        private long[] wholes = new long[0];
        private int[] codes = new int[0];

        Cells(FieldType type) {
            this.type = type;
        }

        Column toColumn(int rows) {
            return switch (type) {
                case NUMERIC ->
                    new Column.Numeric(Arrays.stream(wholes, 0, rows)
                            .mapToDouble(Double::longBitsToDouble)
                            .toArray());
                case WHOLE, DATE, TIMESTAMP -> new Column.Whole(Arrays.copyOf(wholes, rows));
                case NOMINAL -> new Column.Nominal(asInts(rows, 0));
                case TEXT -> new Column.Text(texts.toArray(new String[0]));
                case ITEMS -> new Column.Items(asInts(rows, 1), codes);
            };
        }

        private int[] asInts(int rows, int offset) {
            int[] ints = new int[offset + rows];
            for (int row = 0; row < rows; row++) {
                ints[offset + row] = (int) wholes[row];
            }
            return ints;
        }
    }
}
