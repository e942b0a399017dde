package org.polymine.service.cube;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.polymine.api.RefusedException;

/**
 * A view of a cube. A level is named {@code DIMENSION.LEVEL}, or by its dimension alone for the coarsest.
 *
 * @param cube {@code SUBJECT.CUBE}
 * @param rows levels; each brings the coarser ones of its dimension with it
 * @param measures none for all
 * @param where the members to keep, by level
 */
public record CubeQuery(
        String cube, List<String> rows, List<String> columns, List<String> measures, Map<String, List<String>> where) {
    /** The member for facts with no matching dimension row, or with no value at a level. */
    public static final String UNKNOWN = "(unknown)";

    public static CubeQuery whole(String cube) {
        return new CubeQuery(cube, List.of(), List.of(), List.of(), Map.of());
    }

    /** From the parameters {@code row}, {@code column}, {@code measure} and {@code where}, which is {@code LEVEL=MEMBER}. Each may repeat. */
    public static CubeQuery of(String cube, Map<String, List<String>> parameters) {
        return new CubeQuery(
                cube,
                parameters.getOrDefault("row", List.of()),
                parameters.getOrDefault("column", List.of()),
                parameters.getOrDefault("measure", List.of()),
                parseWhere(parameters.getOrDefault("where", List.of())));
    }

    /** As {@link #of} takes them. */
    public Map<String, List<String>> parameters() {
        return new TreeMap<>(Map.of(
                "row",
                rows,
                "column",
                columns,
                "measure",
                measures,
                "where",
                where.entrySet().stream()
                        .flatMap(slice -> slice.getValue().stream().map(member -> slice.getKey() + "=" + member))
                        .toList()));
    }

    private static Map<String, List<String>> parseWhere(List<String> pairs) {
        Map<String, List<String>> where = new LinkedHashMap<>();
        for (String pair : pairs) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new RefusedException("Give a slice as LEVEL=MEMBER, not '" + pair + "'.");
            }
            where.computeIfAbsent(pair.substring(0, equals), level -> new ArrayList<>())
                    .add(pair.substring(equals + 1));
        }
        return where;
    }

    public CubeQuery withAxes(List<String> newRows, List<String> newColumns) {
        return new CubeQuery(cube, newRows, newColumns, measures, where);
    }

    public CubeQuery withMeasures(List<String> names) {
        return new CubeQuery(cube, rows, columns, names, where);
    }

    /** With no members, the level is no longer sliced. */
    public CubeQuery sliced(String level, List<String> members) {
        Map<String, List<String>> changed = new LinkedHashMap<>(where);
        changed.put(level, members);
        changed.values().removeIf(List::isEmpty);
        return new CubeQuery(cube, rows, columns, measures, changed);
    }
}
