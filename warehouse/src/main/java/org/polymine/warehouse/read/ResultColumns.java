package org.polymine.warehouse.read;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;

/** The columns of a JDBC result, and how to take each without loss and without the machine's time zone. */
final class ResultColumns {
    /** A double holds this many decimal digits exactly. */
    private static final int EXACT_DIGITS = 15;

    private interface Getter {
        @Nullable
        Object from(ResultSet rows, int position) throws SQLException;
    }

    /** {@code type} is null where the values decide, so that long decimal codes are not rounded. */
    private record Described(String name, @Nullable FieldType type, Getter getter) {}

    private final List<Described> columns = new ArrayList<>();

    ResultColumns(ResultSetMetaData description) throws SQLException {
        for (int position = 1; position <= description.getColumnCount(); position++) {
            columns.add(describe(description, position));
        }
    }

    private static Described describe(ResultSetMetaData description, int position) throws SQLException {
        String name = description.getColumnLabel(position).strip();
        String typeName =
                String.valueOf(description.getColumnTypeName(position)).toLowerCase(Locale.ROOT);
        // PostgreSQL reports these as plain timestamps, and its money as a double that it cannot parse.
        int type = typeName.equals("timestamptz")
                ? Types.TIMESTAMP_WITH_TIMEZONE
                : typeName.equals("money") ? Types.OTHER : description.getColumnType(position);
        return switch (type) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT ->
                new Described(name, FieldType.WHOLE, ResultSet::getString);
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> new Described(name, FieldType.NUMERIC, ResultSet::getObject);
            case Types.NUMERIC, Types.DECIMAL ->
                new Described(
                        name,
                        description.getScale(position) > 0 && description.getPrecision(position) <= EXACT_DIGITS
                                ? FieldType.NUMERIC
                                : null,
                        ResultSet::getObject);
            case Types.DATE -> new Described(name, FieldType.DATE, (rows, at) -> rows.getObject(at, LocalDate.class));
            case Types.TIMESTAMP ->
                new Described(name, FieldType.TIMESTAMP, (rows, at) -> rows.getObject(at, LocalDateTime.class));
            case Types.TIMESTAMP_WITH_TIMEZONE ->
                new Described(name, FieldType.TIMESTAMP, (rows, at) -> rows.getObject(at, OffsetDateTime.class));
            case Types.BOOLEAN, Types.BIT -> new Described(name, FieldType.TEXT, ResultSet::getObject);
            case Types.CHAR, Types.NCHAR ->
                new Described(
                        name,
                        FieldType.TEXT,
                        (rows, at) -> Optional.ofNullable(rows.getString(at))
                                .map(String::stripTrailing)
                                .orElse(null));
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB ->
                new Described(
                        name,
                        FieldType.TEXT,
                        (rows, at) -> Optional.ofNullable(rows.getBytes(at))
                                .map(HexFormat.of()::formatHex)
                                .orElse(null));
            default ->
                new Described(
                        name,
                        typeName.matches("money|u?hugeint|u(big|small|tiny)int|uinteger") ? null : FieldType.TEXT,
                        ResultSet::getString);
        };
    }

    List<String> names() {
        return columns.stream().map(Described::name).toList();
    }

    @Nullable
    FieldType type(int column) {
        return columns.get(column).type();
    }

    @Nullable
    Object[] values(ResultSet rows) throws SQLException {
        @Nullable Object[] values = new Object[columns.size()];
        for (int column = 0; column < values.length; column++) {
            values[column] = columns.get(column).getter().from(rows, column + 1);
        }
        return values;
    }
}
