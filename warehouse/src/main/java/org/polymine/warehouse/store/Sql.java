package org.polymine.warehouse.store;

import java.nio.file.Path;
import org.polymine.api.FieldType;

/** How names, types and paths are spelt for DuckDB. */
final class Sql {
    private Sql() {}

    /** Columns go by position, because DuckDB ignores letter case in names and users' names may be anything. */
    static String column(int index) {
        return "c" + index;
    }

    static String type(FieldType type) {
        return switch (type) {
            case NUMERIC -> "DOUBLE";
            case WHOLE -> "BIGINT";
            case DATE -> "DATE";
            case TIMESTAMP -> "TIMESTAMP";
            case NOMINAL, TEXT -> "VARCHAR";
            case ITEMS -> "VARCHAR[]";
        };
    }

    /** A column as the API carries it, where dates and timestamps are counts since 1970. */
    static String carried(int index, FieldType type) {
        return switch (type) {
            case DATE -> "(" + column(index) + " - DATE '1970-01-01')";
            case TIMESTAMP -> "epoch_us(" + column(index) + ")";
            default -> column(index);
        };
    }

    /** A user's name for a column, where another program will see it. */
    static String name(String name) {
        return '"' + (name.isEmpty() ? " " : name.replace("\"", "\"\"").replace('\0', ' ')) + '"';
    }

    static String path(Path file) {
        return literal(file.toAbsolutePath().toString());
    }

    /** DuckDB reads a path as a pattern, so each wildcard becomes a character class that matches only itself. */
    static String pattern(Path file) {
        return literal(file.toAbsolutePath().normalize().toString().replaceAll("[\\[*?]", "[$0]"));
    }

    static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
