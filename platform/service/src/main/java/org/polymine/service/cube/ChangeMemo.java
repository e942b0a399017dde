package org.polymine.service.cube;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What moved a measure, in English.
 *
 * @param query as it was settled: with one measure, a level and both periods, and without the cell's own period
 * @param contributions they add up to the change; the last is that of all the rest
 */
public record ChangeMemo(ChangeQuery query, List<Line> lines, List<Contribution> contributions) {
    /**
     * A paragraph.
     *
     * @param kind total, caution, driver, rest, nothing, split or members
     * @param figures the numbers in the text, in order
     */
    public record Line(String kind, String text, List<Figure> figures) {}

    /** The characters from {@code start} up to {@code end} are in this view of the cube, or follow from its cells. */
    public record Figure(int start, int end, CubeQuery cells) {}

    /** An average is null where there are no facts. */
    public record Contribution(
            String segment,
            @Nullable Double before,
            @Nullable Double after,
            double change) {}
}
