package org.polymine.engine.score;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.Column;
import org.polymine.api.FieldType;
import org.polymine.engine.table.Cells;

/** Matches one column's categories to another's. */
public final class Labels {
    private Labels() {}

    /**
     * For each given label, its position among the known ones, or -1. Where the given column was read as numbers, its
     * spelling is lost, so {@code 1.5} then also matches a known {@code 1.50}.
     */
    public static int[] translate(List<String> given, FieldType givenType, List<String> known) {
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < known.size(); i++) {
            positions.put(known.get(i), i);
        }
        if (givenType == FieldType.NUMERIC || givenType == FieldType.WHOLE) {
            for (int i = 0; i < known.size(); i++) {
                if (known.get(i).matches("-?(0|[1-9][0-9]*)\\.[0-9]+")) {
                    positions.putIfAbsent(Cells.number(Double.parseDouble(known.get(i))), i);
                }
            }
        }
        return given.stream()
                .mapToInt(label -> positions.getOrDefault(label, Column.Nominal.MISSING))
                .toArray();
    }
}
