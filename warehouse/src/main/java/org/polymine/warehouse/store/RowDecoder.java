package org.polymine.warehouse.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.ColumnBuffer;
import org.polymine.warehouse.buffer.RecentTexts;
import org.polymine.warehouse.buffer.TableBuffer;

/** Turns the rows of a query into tables. */
final class RowDecoder {
    private static final int BATCH_WEIGHT = 1 << 23;

    /** Copies one column of the current row, and returns how many characters or items that took. */
    interface CellReader {
        int read(ResultSet rows, int position, ColumnBuffer into) throws SQLException;
    }

    private final Schema schema;
    private final CellReader[] readers;

    RowDecoder(Schema schema, List<CellReader> readers) {
        this.schema = schema;
        this.readers = readers.toArray(CellReader[]::new);
    }

    /** For columns that are selected {@linkplain Sql#carried as the API carries them}. */
    static RowDecoder plain(Schema schema) {
        RecentTexts texts = new RecentTexts();
        return new RowDecoder(
                schema,
                schema.fields().stream().map(field -> plain(field, texts)).toList());
    }

    /** Hands over the expected number of rows, a few megabytes at a time, and returns that number. */
    long stream(ResultSet rows, long expected, Consumer<Table> action) throws SQLException {
        for (long left = expected; left > 0; ) {
            Table batch = decode(rows, (int) Math.min(left, TableBuffer.batchRows(schema)), BATCH_WEIGHT);
            if (batch.rows() == 0) {
                throw new SQLException("it is damaged: it has fewer than the " + expected + " rows recorded");
            }
            left -= batch.rows();
            action.accept(batch);
        }
        if (rows.next()) {
            throw new SQLException("it is damaged: it has more than the " + expected + " rows recorded");
        }
        return expected;
    }

    Table page(ResultSet rows, int limit) throws SQLException {
        return decode(rows, limit, Long.MAX_VALUE);
    }

    private Table decode(ResultSet rows, int mostRows, long mostWeight) throws SQLException {
        TableBuffer buffer = new TableBuffer(schema, Math.min(mostRows, TableBuffer.batchRows(schema)));
        long weight = 0;
        for (int row = 0; row < mostRows && weight < mostWeight && rows.next(); row++) {
            for (int column = 0; column < readers.length; column++) {
                weight += readers[column].read(rows, column + 1, buffer.column(column));
            }
        }
        return buffer.build();
    }

    static CellReader plain(Field field, RecentTexts texts) {
        Map<String, Integer> codes = new HashMap<>();
        for (int code = 0; code < field.labels().size(); code++) {
            codes.putIfAbsent(field.labels().get(code), code);
        }
        return switch (field.type()) {
            case NUMERIC ->
                (rows, position, into) -> {
                    double value = rows.getDouble(position);
                    into.addNumber(rows.wasNull() ? Double.NaN : value);
                    return 0;
                };
            case WHOLE, DATE, TIMESTAMP ->
                (rows, position, into) -> {
                    long value = rows.getLong(position);
                    into.addWhole(rows.wasNull() ? Column.Whole.MISSING : value);
                    return 0;
                };
            case NOMINAL ->
                (rows, position, into) -> {
                    String label = rows.getString(position);
                    into.addCode(label == null ? Column.Nominal.MISSING : code(field, codes, label));
                    return 0;
                };
            case TEXT ->
                (rows, position, into) -> {
                    String text = rows.getString(position);
                    into.addText(text == null ? null : texts.share(text));
                    return text == null ? 0 : text.length();
                };
            case ITEMS ->
                (rows, position, into) -> {
                    Object[] labels = (Object[]) rows.getArray(position).getArray();
                    for (Object label : labels) {
                        into.addItem(code(field, codes, (String) label));
                    }
                    into.endItems();
                    return labels.length;
                };
        };
    }

    private static int code(Field field, Map<String, Integer> codes, String label) throws SQLException {
        Integer code = codes.get(label);
        if (code == null) {
            throw new SQLException(
                    "column '" + field.name() + "' holds '" + label + "', which is not one of its labels");
        }
        return code;
    }
}
