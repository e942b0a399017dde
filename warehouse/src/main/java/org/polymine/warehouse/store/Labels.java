package org.polymine.warehouse.store;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** Makes a column's labels known to one connection, so that rows can cross between Java and DuckDB as codes. */
final class Labels {
    private static final String IN_ORDER = "SELECT label FROM labels ORDER BY code";

    private Labels() {}

    /** Declares an enum whose codes are the labels' positions, and returns its name. The labels must be distinct. */
    static String declareEnum(DuckDBConnection connection, int column, List<String> labels) throws SQLException {
        load(connection, labels);
        execute(connection, "CREATE TEMP TYPE labels" + column + " AS ENUM (" + IN_ORDER + ")");
        return "labels" + column;
    }

    /** Declares a constant list of the labels, and returns an expression for it. */
    static String declareList(DuckDBConnection connection, int column, List<String> labels) throws SQLException {
        load(connection, labels);
        return declare(connection, column, "(SELECT list(label ORDER BY code) FROM labels)");
    }

    /** Like {@link #declareList}, with enum values: Parquet takes those as its dictionary without hashing each. */
    static String declareEnumList(DuckDBConnection connection, int column, List<String> labels) throws SQLException {
        String type = declareEnum(connection, column, labels);
        return declare(connection, column, "enum_range(NULL::" + type + ")::" + type + "[]");
    }

    static boolean suitEnum(List<String> labels) {
        return !labels.isEmpty() && labels.stream().distinct().count() == labels.size();
    }

    private static String declare(DuckDBConnection connection, int column, String value) throws SQLException {
        execute(connection, "SET VARIABLE labels" + column + " = " + value);
        return "getvariable('labels" + column + "')";
    }

    private static void load(DuckDBConnection connection, List<String> labels) throws SQLException {
        execute(connection, "CREATE OR REPLACE TEMP TABLE labels (code INTEGER, label VARCHAR)");
        try (DuckDBAppender appender = connection.createAppender("temp", "main", "labels")) {
            // With no label at all, DuckDB could not tell the list's type.
            for (int code = 0; code < Math.max(1, labels.size()); code++) {
                appender.beginRow()
                        .append(code)
                        .append(labels.isEmpty() ? "" : labels.get(code))
                        .endRow();
            }
            appender.flush();
        }
    }

    private static void execute(DuckDBConnection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
