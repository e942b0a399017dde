package org.polymine.service.internal.explore;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.service.explore.Explorer;
import org.polymine.warehouse.store.Relation;

/** How columns go together. */
record Pairs(Explored table) {
    private static final int MOST_COLOURS = 8;

    Explorer.Correlations correlations(List<String> asked) {
        List<String> columns = asked.isEmpty()
                ? table.relation().schema().fields().stream()
                        .filter(field -> (field.type() == FieldType.NUMERIC || field.type() == FieldType.WHOLE)
                                && field.role() != Role.ID)
                        .limit(Explorer.MAX_CORRELATED)
                        .map(Field::name)
                        .toList()
                : asked.stream()
                        .map(name -> table.field(name).name())
                        .distinct()
                        .toList();
        if (columns.size() > Explorer.MAX_CORRELATED) {
            throw new RefusedException("Choose at most " + Explorer.MAX_CORRELATED + " columns to correlate.");
        }
        int count = columns.size();
        if (count == 0) {
            return new Explorer.Correlations(columns, List.of());
        }
        List<@Nullable Object> largest = table.row(columns.stream()
                .map(name -> "coalesce(max(abs(" + table.number(name) + ")), 0)")
                .collect(joining(", ")));
        String scaled = IntStream.range(0, count)
                .mapToObj(i -> table.number(columns.get(i)) + " / "
                        + Explored.constant(Explored.scaleOf(Explored.real(largest.get(i)))) + " AS x" + i)
                .collect(joining(", "));
        String triangle = IntStream.range(0, count)
                .boxed()
                .flatMap(i -> IntStream.rangeClosed(0, i).mapToObj(j -> "corr(x" + i + ", x" + j + ")"))
                .collect(joining(", "));
        List<@Nullable Object> found = table.relations()
                .ask("SELECT " + triangle + " FROM (SELECT " + scaled + " FROM t)")
                .get(0);
        List<List<@Nullable Double>> values = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            List<@Nullable Double> row = new ArrayList<>();
            for (int j = 0; j < count; j++) {
                int far = Math.max(i, j);
                row.add(
                        found.get(far * (far + 1) / 2 + Math.min(i, j)) instanceof Double r && !r.isNaN()
                                ? Double.valueOf(i == j ? 1 : Math.max(-1, Math.min(1, r)))
                                : null);
            }
            values.add(row);
        }
        return new Explorer.Correlations(columns, values);
    }

    /** Rows are drawn by a hash of their place, which is even over the table and the same each time. */
    Explorer.Scatter scatter(String x, String y, @Nullable String colour) {
        String drawable = "SELECT * FROM (SELECT " + axis(x) + " AS x, " + axis(y) + " AS y, "
                + (colour == null ? "''" : "coalesce(" + table.relation().column(colour) + "::VARCHAR, '(missing)')")
                + " AS colour, hash(" + Relation.PLACE
                + ") AS lot FROM t) WHERE x IS NOT NULL AND y IS NOT NULL";
        List<List<@Nullable Object>> rows =
                table.relations().ask(drawable + " ORDER BY lot LIMIT " + Explorer.MAX_POINTS);
        Set<String> commonest = rows.stream()
                .collect(Collectors.groupingBy(row -> String.valueOf(row.get(2)), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_COLOURS)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return new Explorer.Scatter(
                table.relations().count(drawable),
                rows.stream()
                        .map(row -> new Explorer.Point(
                                Explored.real(row.get(0)),
                                Explored.real(row.get(1)),
                                commonest.contains(String.valueOf(row.get(2)))
                                        ? String.valueOf(row.get(2))
                                        : "(other)"))
                        .toList());
    }

    private String axis(String column) {
        return table.number(column)
                + switch (table.field(column).type()) {
                    case DATE -> " * 86400000";
                    case TIMESTAMP -> " / 1000";
                    default -> "";
                };
    }
}
