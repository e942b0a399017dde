package org.polymine.service.cube;

import org.jspecify.annotations.Nullable;

/**
 * Asks what moved one measure of a cell between two members of a level. Whatever is null follows from the cell: its own period is
 * compared with the one before, and a cell that has none takes the last two.
 *
 * @param cell its slice and its first measure count, and its axes do not
 */
public record ChangeQuery(
        CubeQuery cell,
        @Nullable String level,
        @Nullable String before,
        @Nullable String after) {
    public static ChangeQuery of(CubeQuery cell) {
        return new ChangeQuery(cell, null, null, null);
    }
}
