package org.polymine.service.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A contest that is under way, the best first. */
public record Leaderboard(String step, String measure, List<Line> lines) {
    /** As a row of the part {@code leaderboard}; a figure is null until it is known. */
    public record Line(
            String method,
            String settings,
            String status,
            int folds,
            @Nullable Double score,
            @Nullable Double deviation,
            @Nullable Double pValue,
            @Nullable Double seconds,
            @Nullable String note) {}
}
