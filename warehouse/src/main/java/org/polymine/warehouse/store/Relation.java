package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;

/**
 * A table as SQL sees it. DuckDB ignores letter case in names, so of two columns that differ only in that, the later gets
 * a suffix.
 */
public record Relation(String name, Schema schema) {
    /** Each row's position from 0, which a {@linkplain Sandbox#offer numbered} input has beside its columns. */
    public static final String PLACE = Sql.name("\u0001place");

    static final long MAX_EXACT_WHOLE = 1L << 53;

    public String sql() {
        return Sql.name(name);
    }

    /** Refuses a name that is no column's. */
    public String column(String column) {
        return Sql.name(sqlNames().get(schema.indexOf(column)));
    }

    /** In the schema's order. */
    public List<String> columns() {
        return sqlNames().stream().map(Sql::name).toList();
    }

    /** The query that gives a stored table's columns these names. */
    String over(Path folder, StoredTable table, boolean numbered) {
        List<String> names = columns();
        return IntStream.range(0, names.size())
                        .mapToObj(index -> Sql.column(index) + " AS " + names.get(index))
                        .collect(joining(", ", "SELECT ", ""))
                + (numbered ? ", place AS " + PLACE : "") + " FROM " + Select.rows(folder, table);
    }

    /** A column as another type. The query fails where a whole number has too many digits to become a real one. */
    public String column(String column, FieldType type) {
        String name = column(column);
        return schema.field(column).type() == FieldType.WHOLE && type == FieldType.NUMERIC
                ? "(CASE WHEN abs(" + name + ") > " + MAX_EXACT_WHOLE + " THEN error(" + literal(tooLong(column))
                        + ") ELSE " + name + " END)::DOUBLE"
                : name + "::" + Sql.type(type);
    }

    static String tooLong(String column) {
        return "'" + column
                + "' has whole numbers too long to mix with decimals, which would round them. Read it as text, or leave the decimals out.";
    }

    private List<String> sqlNames() {
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (Field field : schema.fields()) {
            String unique = field.name();
            while (!taken.add(unique.toLowerCase(Locale.ROOT))) {
                unique += "_";
            }
            names.add(unique);
        }
        return names;
    }

    /** Any text as a SQL constant. */
    public static String literal(String text) {
        return "(" + Sql.literal(text).replace("\0", "' || chr(0) || '") + ")";
    }

    /** Any text as a SQL name. */
    public static String identifier(String text) {
        return Sql.name(text);
    }

    public static String sqlType(FieldType type) {
        return Sql.type(type);
    }
}
