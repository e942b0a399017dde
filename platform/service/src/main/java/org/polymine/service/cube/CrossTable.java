package org.polymine.service.cube;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;

/**
 * The answer to a {@link CubeQuery}. A heading has a member for each level of its axis; a shorter one is a total over the
 * rest, and follows its parts. Every total is computed from the facts.
 *
 * @param columns the last is the total
 * @param rows the last is the total
 */
public record CrossTable(
        List<String> rowLevels,
        List<String> columnLevels,
        List<String> measures,
        List<List<String>> columns,
        List<Line> rows) {
    /** {@code cells} has the measures of each column in turn, and null where there is no fact or no value. */
    public record Line(List<String> heading, List<@Nullable Number> cells) {}

    public @Nullable Number value(Line row, int column, int measure) {
        return row.cells().get(column * measures.size() + measure);
    }

    /** As plain rows: a column for each row level, and then one for each column heading and measure. */
    public Table flatten(boolean totals) {
        return CrossTables.flatten(this, totals);
    }
}
