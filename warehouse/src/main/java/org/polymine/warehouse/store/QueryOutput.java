package org.polymine.warehouse.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;

/** Fits what a query returns into the warehouse's types. */
final class QueryOutput {
    private static final int MOST_LABELS = 100_000;
    private static final int MOST_LABEL_CHARACTERS = 4_000_000;
    private static final Set<Role> ONE_COLUMN_ONLY = EnumSet.of(Role.TARGET, Role.WEIGHT, Role.TRANSACTION, Role.ITEM);

    private QueryOutput() {}

    /** The columns of a {@code DESCRIBE}, where words are nominal until they prove too many. */
    static List<Field> fields(ResultSet described) throws SQLException {
        List<Field> fields = new ArrayList<>();
        while (described.next()) {
            FieldType type = typeOf(described.getString("column_type"));
            Role role = type == FieldType.DATE || type == FieldType.TIMESTAMP
                    ? Role.TIME
                    : type == FieldType.ITEMS ? Role.ITEM : Role.INPUT;
            fields.add(Field.of(described.getString("column_name"), type).withRole(role));
        }
        return fields;
    }

    private static FieldType typeOf(String sqlType) {
        if (sqlType.matches("U?(TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)|DECIMAL\\([0-9]+,0\\)")) {
            return FieldType.WHOLE;
        } else if (sqlType.matches("FLOAT|DOUBLE|DECIMAL\\([0-9,]+\\)")) {
            return FieldType.NUMERIC;
        } else if (sqlType.matches("TIMESTAMP[A-Z_ ]*")) {
            return FieldType.TIMESTAMP;
        }
        return sqlType.equals("DATE")
                ? FieldType.DATE
                : sqlType.equals("VARCHAR[]") ? FieldType.ITEMS : FieldType.NOMINAL;
    }

    /** Gives each column the name, role and labels of its model, where there is one of its kind. */
    static List<Field> modelled(List<Field> found, IntFunction<Optional<Field>> models) {
        Set<Role> taken = EnumSet.noneOf(Role.class);
        List<Field> fields = new ArrayList<>();
        for (Field plain : found) {
            Field field = models.apply(fields.size())
                    .map(model -> Sql.type(model.type()).equals(Sql.type(plain.type()))
                            ? model
                            : plain.withName(model.name()))
                    .orElse(plain);
            fields.add(
                    ONE_COLUMN_ONLY.contains(field.role()) && !taken.add(field.role())
                            ? field.withRole(Role.IGNORE)
                            : field);
        }
        return fields;
    }

    /** The expression that stores a column. */
    static String stored(int index, FieldType type) {
        String column = Sql.column(index) + "::" + Sql.type(type);
        return switch (type) {
            case NUMERIC -> "nullif(" + column + ", 'NaN'::DOUBLE)";
            case ITEMS -> "coalesce(list_sort(list_distinct(" + column + ")), [])";
            case DATE, TIMESTAMP -> "CASE WHEN isfinite(" + column + ") THEN " + column + " END";
            case WHOLE, NOMINAL, TEXT -> column;
        };
    }

    /** The query for a column's labels. It stops early where they are too many for categories. */
    static String labelQuery(int index, Field field, String rows) {
        String value = field.type() == FieldType.ITEMS ? "unnest(" + Sql.column(index) + ")" : Sql.column(index);
        return "SELECT DISTINCT label FROM (SELECT " + value + " AS label FROM " + rows + ") WHERE label IS NOT NULL"
                + (field.type() == FieldType.ITEMS
                        ? ""
                        : " LIMIT " + (Math.max(MOST_LABELS, field.labels().size()) + 1));
    }

    /** Only the labels that occur: those known already in their order, and then the new ones, sorted. */
    static Field withLabels(Field field, Set<String> found) {
        boolean tooMany = found.size() > MOST_LABELS
                || found.stream().mapToLong(String::length).sum() > MOST_LABEL_CHARACTERS;
        if (field.type() == FieldType.NOMINAL
                && tooMany
                && found.size() > field.labels().size()) {
            return new Field(
                    field.name(), FieldType.TEXT, field.role() == Role.INPUT ? Role.TEXT : field.role(), List.of());
        }
        Stream<String> known = field.type() == FieldType.ITEMS
                ? Stream.empty()
                : field.labels().stream().filter(found::contains);
        return new Field(
                field.name(),
                field.type(),
                field.role(),
                Stream.concat(known, found.stream().sorted()).distinct().toList());
    }
}
