package org.polymine.service.cube;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;

/** Lays a cross-table out as plain rows. */
final class CrossTables {
    private static final String TOTAL = "(total)";

    private CrossTables() {}

    static Table flatten(CrossTable cross, boolean totals) {
        List<CrossTable.Line> lines = cross.rows().stream()
                .filter(line ->
                        totals || line.heading().size() == cross.rowLevels().size())
                .toList();
        Map<String, NamedColumn> columns = new LinkedHashMap<>();
        for (int level = 0; level < cross.rowLevels().size(); level++) {
            int depth = level;
            add(
                    columns,
                    cross.rowLevels().get(level),
                    FieldType.TEXT,
                    new Column.Text(lines.stream()
                            .map(line -> depth < line.heading().size()
                                    ? line.heading().get(depth)
                                    : TOTAL)
                            .toArray(String[]::new)));
        }
        for (int column = 0; column < cross.columns().size(); column++) {
            List<String> heading = cross.columns().get(column);
            boolean isTotal = heading.size() < cross.columnLevels().size();
            for (int measure = 0; measure < cross.measures().size() && (totals || !isTotal); measure++) {
                List<@Nullable Number> values = new ArrayList<>();
                for (CrossTable.Line line : lines) {
                    values.add(cross.value(line, column, measure));
                }
                addNumbers(
                        columns,
                        (cross.measures().get(measure) + " " + (isTotal ? TOTAL : String.join(" / ", heading))).strip(),
                        values);
            }
        }
        if (columns.isEmpty()) {
            throw new RefusedException("The slice has no facts.");
        }
        return NamedColumn.toTable(List.copyOf(columns.values()));
    }

    private static void addNumbers(Map<String, NamedColumn> columns, String name, List<@Nullable Number> values) {
        if (values.stream().allMatch(value -> value == null || value instanceof Long)) {
            add(
                    columns,
                    name,
                    FieldType.WHOLE,
                    new Column.Whole(values.stream()
                            .mapToLong(value -> value == null ? Column.Whole.MISSING : value.longValue())
                            .toArray()));
        } else {
            add(
                    columns,
                    name,
                    FieldType.NUMERIC,
                    new Column.Numeric(values.stream()
                            .mapToDouble(value -> value == null ? Double.NaN : value.doubleValue())
                            .toArray()));
        }
    }

    private static void add(Map<String, NamedColumn> columns, String name, FieldType type, Column column) {
        String unique = name;
        while (columns.containsKey(unique)) {
            unique += "_";
        }
        columns.put(unique, new NamedColumn(Field.of(unique, type), column));
    }
}
