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
import org.polymine.api.Schema;

/** A query over stored files. Users' values reach it only as parameters. */
record Select(String sql, List<Object> parameters) {
    static Select count(Path folder, StoredTable table, TableQuery query) {
        List<Object> parameters = new ArrayList<>();
        String where = Conditions.of(table, query.filters(), parameters);
        return new Select("SELECT count(*) FROM " + rows(folder, table) + " WHERE " + where, parameters);
    }

    static Select page(Path folder, StoredTable table, TableQuery query, long offset, long limit) {
        return page(carried(table.schema()), folder, table, query, offset, limit);
    }

    /** The places of a page's rows, in its order. */
    static Select pagePlaces(Path folder, StoredTable table, TableQuery query, long offset, long limit) {
        return page("place", folder, table, query, offset, limit);
    }

    /** The rows at some places, in that order. */
    static Select at(Path folder, StoredTable table, List<Long> places) {
        String list = places.stream().map(String::valueOf).collect(joining(", "));
        return new Select(
                "SELECT " + carried(table.schema()) + " FROM " + rows(folder, table) + " WHERE place IN (" + list
                        + ") ORDER BY list_position([" + list + "], place)",
                List.of());
    }

    /** The number and the bits of each 64-bit word that has a row which passes. */
    static Select words(Path folder, StoredTable table, Filter filter) {
        List<Object> parameters = new ArrayList<>();
        return new Select(
                "SELECT place >> 6, bit_or(CASE WHEN place & 63 = 63 THEN (" + Long.MIN_VALUE
                        + ")::BIGINT ELSE 1::BIGINT << (place & 63) END) FROM " + rows(folder, table) + " WHERE "
                        + Conditions.of(table, List.of(filter), parameters) + " GROUP BY 1",
                parameters);
    }

    private static Select page(
            String columns, Path folder, StoredTable table, TableQuery query, long offset, long limit) {
        Schema schema = table.schema();
        String from = "SELECT " + columns + " FROM " + rows(folder, table);
        if (query.equals(TableQuery.ALL)) {
            return new Select(from + " WHERE place >= ? AND place < ? ORDER BY place", List.of(offset, offset + limit));
        }
        List<Object> parameters = new ArrayList<>();
        String where = Conditions.of(table, query.filters(), parameters);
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
}
