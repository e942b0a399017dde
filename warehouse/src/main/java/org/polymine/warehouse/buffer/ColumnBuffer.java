package org.polymine.warehouse.buffer;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.FieldType;

/** Collects the values of one column. Only the methods that suit its type may be called, and none after building. */
public final class ColumnBuffer {
    private final FieldType type;
    private double[] numbers = {};
    private long[] wholes = {};
    private int[] codes = {};
    private @Nullable String[] texts = {};
    private int[] starts = {};
    private int rows;
    private int items;

    /** A buffer that takes {@code expectedRows} rows without copying, and grows beyond that. */
    public ColumnBuffer(FieldType type, int expectedRows) {
        this.type = type;
        switch (type) {
            case NUMERIC -> numbers = new double[expectedRows];
            case WHOLE, DATE, TIMESTAMP -> wholes = new long[expectedRows];
            case NOMINAL -> codes = new int[expectedRows];
            case TEXT -> texts = new String[expectedRows];
            case ITEMS -> starts = new int[expectedRows + 1];
        }
    }

    private static int grown(int length) {
        return Math.addExact(length, length / 2 + 16);
    }

    public void addNumber(double value) {
        if (rows == numbers.length) {
            numbers = Arrays.copyOf(numbers, grown(rows));
        }
        numbers[rows++] = value;
    }

    public void addWhole(long value) {
        if (rows == wholes.length) {
            wholes = Arrays.copyOf(wholes, grown(rows));
        }
        wholes[rows++] = value;
    }

    public void addCode(int code) {
        if (rows == codes.length) {
            codes = Arrays.copyOf(codes, grown(rows));
        }
        codes[rows++] = code;
    }

    public void addText(@Nullable String value) {
        if (rows == texts.length) {
            texts = Arrays.copyOf(texts, grown(rows));
        }
        texts[rows++] = value;
    }

    /** Adds to the set that {@link #endItems} closes. */
    public void addItem(int code) {
        if (items == codes.length) {
            codes = Arrays.copyOf(codes, grown(items));
        }
        codes[items++] = code;
    }

    public void endItems() {
        if (rows + 1 == starts.length) {
            starts = Arrays.copyOf(starts, grown(starts.length));
        }
        starts[++rows] = items;
    }

    public void addMissing() {
        switch (type) {
            case NUMERIC -> addNumber(Double.NaN);
            case WHOLE, DATE, TIMESTAMP -> addWhole(Column.Whole.MISSING);
            case NOMINAL -> addCode(Column.Nominal.MISSING);
            case TEXT -> addText(null);
            case ITEMS -> endItems();
        }
    }

    /** Copies one row of a column of the same type. */
    public void add(Column column, int row) {
        switch (type) {
            case NUMERIC -> addNumber(((Column.Numeric) column).number(row));
            case WHOLE, DATE, TIMESTAMP -> addWhole(((Column.Whole) column).get(row));
            case NOMINAL -> addCode(((Column.Nominal) column).code(row));
            case TEXT -> addText(((Column.Text) column).get(row));
            case ITEMS -> {
                Column.Items sets = (Column.Items) column;
                for (int position = sets.start(row); position < sets.end(row); position++) {
                    addItem(sets.code(position));
                }
                endItems();
            }
        }
    }

    public Column build() {
        return switch (type) {
            case NUMERIC -> new Column.Numeric(rows == numbers.length ? numbers : Arrays.copyOf(numbers, rows));
            case WHOLE, DATE, TIMESTAMP ->
                new Column.Whole(rows == wholes.length ? wholes : Arrays.copyOf(wholes, rows));
            case NOMINAL -> new Column.Nominal(rows == codes.length ? codes : Arrays.copyOf(codes, rows));
            case TEXT -> new Column.Text(rows == texts.length ? texts : Arrays.copyOf(texts, rows));
            case ITEMS -> new Column.Items(Arrays.copyOf(starts, rows + 1), Arrays.copyOf(codes, items));
        };
    }
}
