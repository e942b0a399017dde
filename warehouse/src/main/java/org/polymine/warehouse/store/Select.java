package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;

/** A query over stored files. Users' values reach it only as parameters. */
record Select(String sql, List<Object> parameters) {
    static Select count(Path folder, StoredTable table, TableQuery query) {
        List<Object> parameters = new ArrayList<>();
        String where = where(table.schema(), query, parameters);
        return new Select("SELECT count(*) FROM " + rows(folder, table) + " WHERE " + where, parameters);
    }

    static Select page(Path folder, StoredTable table, TableQuery query, long offset, long limit) {
        Schema schema = table.schema();
        String from = "SELECT " + carried(schema) + " FROM " + rows(folder, table);
        if (query.equals(TableQuery.ALL)) {
            return new Select(from + " WHERE place >= ? AND place < ? ORDER BY place", List.of(offset, offset + limit));
        }
        List<Object> parameters = new ArrayList<>();
        String where = where(schema, query, parameters);
        StringJoiner order = new StringJoiner(", ");
        for (Sort sort : query.order()) {
            order.add(Sql.column(schema.indexOf(sort.column())) + (sort.descending() ? " DESC" : "") + " NULLS LAST");
        }
        order.add("place");
        return new Select(
                from + " WHERE " + where + " ORDER BY " + order + " LIMIT " + limit + " OFFSET " + offset, parameters);
    }

    PreparedStatement prepare(Connection connection) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < parameters.size(); i++) {
            statement.setObject(i + 1, parameters.get(i));
        }
        return statement;
    }

    static String carried(Schema schema) {
        return IntStream.range(0, schema.fields().size())
                .mapToObj(i -> Sql.carried(i, schema.fields().get(i).type()))
                .collect(joining(", "));
    }

    static String rows(Path folder, StoredTable table) {
        StringJoiner union = new StringJoiner(" UNION ALL ", "(", ")");
        long first = 0;
        for (DataFile file : table.files()) {
            union.add(scan(folder, table.schema(), file, first));
            first += file.rows();
        }
        return union.toString();
    }

    /** One file, widened to the schema's types, with each row's place in the whole table. */
    static String scan(Path folder, Schema schema, DataFile file, long first) {
        StringBuilder sql = new StringBuilder("SELECT ");
        for (int i = 0; i < schema.fields().size(); i++) {
            String name = Sql.column(i);
            sql.append(name + "::" + Sql.type(schema.fields().get(i).type()) + " AS " + name + ", ");
        }
        return sql + "file_row_number + " + first + " AS place FROM read_parquet("
                + Sql.pattern(folder.resolve(file.name())) + ", hive_partitioning = false, file_row_number = true)";
    }

    private static String where(Schema schema, TableQuery query, List<Object> parameters) {
        StringJoiner conditions = new StringJoiner(" AND ").setEmptyValue("true");
        for (Filter filter : query.filters()) {
            conditions.add(condition(schema, filter, parameters));
        }
        return conditions.toString();
    }

    private static String condition(Schema schema, Filter filter, List<Object> parameters) {
        if (filter instanceof Filter.AtLeast least) {
            parameters.add(least.value());
            return quantity(schema, least.column()) + " >= ?::DOUBLE";
        }

        if (filter instanceof Filter.HasItem has) {
            return hasItem(schema, has.columns(), has.item(), parameters);
        }
        if (filter instanceof Filter.LacksItem lacks) {
            return "NOT " + hasItem(schema, lacks.columns(), lacks.item(), parameters);
        }
        Filter.Contains contains = (Filter.Contains) filter;
        parameters.add(contains.text());
        String column = Sql.column(schema.indexOf(contains.column()));
        return schema.field(contains.column()).type() == FieldType.ITEMS
                ? "len(list_filter(" + column + ", lambda item: contains(lower(item), lower(?::VARCHAR)))) > 0"
                : "contains(lower(" + column + "::VARCHAR), lower(?::VARCHAR))";
    }

    private static String quantity(Schema schema, String name) {
        FieldType type = schema.field(name).type();
        if (!type.isQuantity()) {
            throw new RefusedException("Column '" + name + "' holds no numbers, so it cannot be compared with one.");
        }
        return Sql.carried(schema.indexOf(name), type);
    }

    private static String hasItem(Schema schema, List<String> columns, String item, List<Object> parameters) {
        StringJoiner any = new StringJoiner(" OR ", "(", ")").setEmptyValue("false");
        for (String name : columns) {
            if (schema.field(name).type() != FieldType.ITEMS) {
                throw new RefusedException("Column '" + name + "' holds no sets of items to look in.");
            }
            parameters.add(item);
            any.add("list_contains(" + Sql.column(schema.indexOf(name)) + ", ?::VARCHAR)");
        }
        return any.toString();
    }
}
