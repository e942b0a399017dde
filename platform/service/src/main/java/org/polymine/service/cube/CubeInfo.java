package org.polymine.service.cube;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cube, with its dimensions' levels from the coarsest to the finest, each as {@code DIMENSION.LEVEL}. */
public record CubeInfo(
        String name,
        String description,
        String facts,
        long factCount,
        List<Dimension> dimensions,
        List<Measure> measures) {
    public record Dimension(String name, List<String> levels) {}

    /** {@code column} is null for the count of rows. */
    public record Measure(
            String name, String aggregate, @Nullable String column) {}
}
