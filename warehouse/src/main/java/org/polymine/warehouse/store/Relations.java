package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Stored tables under names, for the platform's own queries. Users' SQL goes to a {@link Sandbox}. */
public final class Relations {
    private final Warehouse warehouse;
    private final List<String> definitions = new ArrayList<>();

    public Relations(Warehouse warehouse) {
        this.warehouse = warehouse;
    }

    /** Beside its columns, the relation has {@link Relation#PLACE}. */
    public Relation add(String name, Path folder, StoredTable table) {
        warehouse.verify(folder, table);
        Relation relation = new Relation(name, table.schema());
        definitions.add(relation.sql() + " AS NOT MATERIALIZED (" + relation.over(folder, table, true) + ")");
        return relation;
    }

    /** The few rows of a query. Whole numbers come as Long or, past its range, BigInteger; dates as {@code java.time}. */
    public List<List<@Nullable Object>> ask(String query) {
        return warehouse.run(select("*", query, ""), rows -> {
            List<List<@Nullable Object>> all = new ArrayList<>();
            int width = rows.getMetaData().getColumnCount();
            while (rows.next()) {
                List<@Nullable Object> row = new ArrayList<>(width);
                for (int position = 1; position <= width; position++) {
                    row.add(value(rows, position));
                }
                all.add(row);
            }
            return all;
        });
    }

    private static @Nullable Object value(ResultSet rows, int position) throws SQLException {
        Object value = rows.getObject(position);
        if (value instanceof Timestamp) {
            return rows.getObject(position, LocalDateTime.class);
        } else if (value instanceof BigInteger large) {
            return large.bitLength() < Long.SIZE ? (Object) large.longValue() : large;
        }
        return value instanceof Integer small ? (Object) small.longValue() : value;
    }

    /** Adds a table, and names its columns that are numeric only because a reader found no value in them. */
    public Set<String> blankColumns(String name, Path folder, StoredTable table) {
        Relation relation = add(name, folder, table);
        List<String> numeric = table.schema().fields().stream()
                .filter(field -> field.type() == FieldType.NUMERIC)
                .map(Field::name)
                .toList();
        List<@Nullable Object> counts = ask("SELECT "
                        + numeric.stream()
                                .map(column -> "count(" + relation.column(column) + "), ")
                                .collect(joining()) + "count(*) FROM " + relation.sql())
                .get(0);
        return IntStream.range(0, numeric.size())
                .filter(index -> Objects.equals(counts.get(index), 0L))
                .mapToObj(numeric::get)
                .collect(Collectors.toSet());
    }

    public long count(String query) {
        return warehouse.run(select("count(*)", query, ""), total -> total.next() ? total.getLong(1) : 0L);
    }

    /** The rows of a query whose columns are those of the schema, by position. */
    public Dataset rows(Schema schema, String query, long count) {
        return warehouse.stream(schema, carried(schema, query), count);
    }

    /** For a query that has a limit. */
    public Table page(Schema schema, String query, int limit) {
        return warehouse.run(
                carried(schema, query), rows -> RowDecoder.plain(schema).page(rows, limit));
    }

    /** Writes the rows of a query as a new file, which is on the disk once this returns. */
    public DataFile write(int columns, String query, Path folder) {
        return warehouse.create(
                folder,
                file -> warehouse.execute(
                        "COPY (" + select("*", query, positions(columns)).sql() + ") TO " + Sql.path(file)
                                + " (FORMAT parquet, COMPRESSION snappy, USE_TMP_FILE false)"));
    }

    private Select carried(Schema schema, String query) {
        return select(Select.carried(schema), query, positions(schema.fields().size()));
    }

    private static String positions(int columns) {
        return IntStream.range(0, columns).mapToObj(Sql::column).collect(joining(", ", " AS t(", ")"));
    }

    private Select select(String columns, String query, String alias) {
        return new Select(
                "WITH " + String.join(", ", definitions) + " SELECT " + columns + " FROM (" + query + ")" + alias,
                List.of());
    }
}
