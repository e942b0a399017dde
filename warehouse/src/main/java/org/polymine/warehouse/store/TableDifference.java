package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/**
 * How one stored table differs from another. Columns are matched by name and values compared exactly. Rows that share
 * a key are paired in their stored order. DuckDB does the join, so neither table need fit in memory.
 */
public final class TableDifference {
    private static final long GAINED = -1;
    private static final long LOST = -2;
    private static final long CHANGED = -3;

    private final Warehouse warehouse;
    private final Side before;
    private final Side after;
    private final List<String> keys;
    private final List<String> values;

    /** One of the two tables. */
    public record Side(Path folder, StoredTable table) {
        private List<String> names() {
            return table.schema().fields().stream().map(Field::name).toList();
        }

        private List<String> hashes() {
            return table.files().stream().map(DataFile::sha256).toList();
        }

        private Output column(String alias, String name) {
            return new Output(
                    table.schema().field(name),
                    alias + "." + Sql.column(table.schema().indexOf(name)));
        }
    }

    /**
     * Numbers of rows.
     *
     * @param changed those in both tables that differ in some value
     * @param changedByColumn for each column that differs in any of them
     */
    public record Counts(long gained, long lost, long changed, Map<String, Long> changedByColumn) {}

    private record Output(Field field, String sql) {}

    TableDifference(Warehouse warehouse, Side before, Side after, List<String> keys, Set<String> unheeded) {
        this.warehouse = warehouse;
        this.before = before;
        this.after = after;
        this.keys = List.copyOf(keys);
        Set<String> kept = Set.copyOf(after.names());
        this.values = before.names().stream()
                .filter(name -> kept.contains(name) && !keys.contains(name) && !unheeded.contains(name))
                .toList();
    }

    public Counts count() {
        verify();
        if (before.hashes().equals(after.hashes()) && before.names().equals(after.names())) {
            return new Counts(0, 0, 0, Map.of());
        }
        // Each row is tagged with the columns that it differs in. A count for each column takes time by their number
        // squared.
        String tags = "CASE WHEN gained THEN [" + GAINED + "] WHEN lost THEN [" + LOST + "] WHEN list_bool_or(differs)"
                + " THEN list_append(list_where(range(" + values.size() + "), differs), " + CHANGED + ") END";
        String flagged = "SELECT l.place IS NULL AS gained, r.place IS NULL AS lost, " + differs(values) + " AS differs"
                + joined();
        Map<Long, Long> byTag = warehouse.run(
                new Select(
                        "SELECT tag, count(*) FROM (SELECT unnest(" + tags + ") AS tag FROM (" + flagged
                                + ")) GROUP BY tag",
                        List.of()),
                rows -> {
                    Map<Long, Long> counts = new HashMap<>();
                    while (rows.next()) {
                        counts.put(rows.getLong(1), rows.getLong(2));
                    }
                    return counts;
                });
        Map<String, Long> byColumn = new LinkedHashMap<>();
        byTag.keySet().stream()
                .filter(tag -> tag >= 0)
                .sorted()
                .forEach(tag -> byColumn.put(values.get(tag.intValue()), byTag.get(tag)));
        return new Counts(
                byTag.getOrDefault(GAINED, 0L),
                byTag.getOrDefault(LOST, 0L),
                byTag.getOrDefault(CHANGED, 0L),
                byColumn);
    }

    /** The rows that only the later table has, as it has them. */
    public Rows gained() {
        return new Rows(whole(after, "r"), "l.place IS NULL", "r.place");
    }

    public Rows lost() {
        return new Rows(whole(before, "l"), "r.place IS NULL", "l.place");
    }

    /** The keys of the rows that differ in any of {@code tested}, with {@code NAME_before} and {@code NAME_after} for each of {@code shown}. */
    public Rows changed(List<String> tested, List<String> shown) {
        List<Output> columns = new ArrayList<>(placeIn("r"));
        keys.forEach(key -> columns.add(after.column("r", key)));
        for (String name : shown) {
            Output earlier = before.column("l", name);
            Output later = after.column("r", name);
            columns.add(new Output(earlier.field().withName(name + "_before"), earlier.sql()));
            columns.add(new Output(later.field().withName(name + "_after"), later.sql()));
        }
        return new Rows(
                columns,
                "l.place IS NOT NULL AND r.place IS NOT NULL AND list_bool_or(" + differs(tested) + ")",
                "r.place");
    }

    private List<Output> whole(Side side, String alias) {
        return Stream.concat(placeIn(alias).stream(), side.names().stream().map(name -> side.column(alias, name)))
                .toList();
    }

    private List<Output> placeIn(String alias) {
        return keys.isEmpty() ? List.of(new Output(Field.of("row", FieldType.WHOLE), alias + ".place + 1")) : List.of();
    }

    /** A list of flags, since a chain of thousands of ORs is too deep for DuckDB. */
    private String differs(List<String> names) {
        return names.stream()
                .map(name -> compared(name, " IS DISTINCT FROM "))
                .collect(joining(", ", "[", "]::BOOLEAN[]"));
    }

    private String compared(String name, String operator) {
        Output left = before.column("l", name);
        Output right = after.column("r", name);
        Set<FieldType> types = EnumSet.of(left.field().type(), right.field().type());
        boolean alike = types.size() == 1
                || types.equals(EnumSet.of(FieldType.WHOLE, FieldType.NUMERIC))
                || types.equals(EnumSet.of(FieldType.DATE, FieldType.TIMESTAMP));
        String cast = alike ? "" : "::VARCHAR";
        return "(" + left.sql() + cast + operator + right.sql() + cast + ")";
    }

    private String joined() {
        return " FROM " + numbered(before) + " l FULL JOIN " + numbered(after) + " r ON l.nth = r.nth"
                + keys.stream()
                        .map(key -> " AND " + compared(key, " IS NOT DISTINCT FROM "))
                        .collect(joining());
    }

    private String numbered(Side side) {
        String nth = keys.isEmpty()
                ? "place"
                : keys.stream()
                        .map(key -> side.column("t", key).sql())
                        .collect(joining(", ", "row_number() OVER (PARTITION BY ", " ORDER BY place)"));
        return "(SELECT *, " + nth + " AS nth FROM " + Select.rows(side.folder(), side.table()) + " t)";
    }

    private void verify() {
        warehouse.verify(before.folder(), before.table());
        warehouse.verify(after.folder(), after.table());
    }

    /** Some of the differing rows, in their stored order. */
    public final class Rows {
        private final Schema schema;
        private final String sql;

        private Rows(List<Output> columns, String condition, String order) {
            Set<String> names = new HashSet<>();
            List<Field> fields = new ArrayList<>();
            StringJoiner selected = new StringJoiner(", ");
            for (Output column : columns) {
                String name = column.field().name();
                while (!names.add(name)) {
                    name += "_";
                }
                selected.add(column.sql() + " AS " + Sql.column(fields.size()));
                fields.add(column.field().withName(name));
            }
            this.schema = new Schema(fields);
            this.sql = "SELECT " + Select.carried(schema) + " FROM (SELECT " + selected + ", " + order + " AS rank"
                    + joined() + " WHERE " + condition + ") ORDER BY rank";
        }

        public Table page(long offset, int limit) {
            verify();
            return warehouse.run(
                    new Select(sql + " LIMIT " + limit + " OFFSET " + offset, List.of()),
                    rows -> RowDecoder.plain(schema).page(rows, limit));
        }

        /** All of them, which {@link #count} has found to be so many. */
        public Dataset all(long count) {
            verify();
            return warehouse.stream(schema, new Select(sql, List.of()), count);
        }
    }
}
