package org.polymine.engine.contest;

import org.jspecify.annotations.Nullable;
import org.polymine.engine.score.ModelSize;

/**
 * One line of a leaderboard.
 *
 * @param settings those that were given or searched, as users type them
 * @param score the mean over its folds
 * @param pValue of the corrected t-test against the leader, on the folds that both have run
 * @param seconds of one thread, for one fold
 * @param size see {@link ModelSize}
 */
public record Standing(
        String method,
        String settings,
        String status,
        int folds,
        @Nullable Double score,
        @Nullable Double deviation,
        @Nullable Double pValue,
        @Nullable Double seconds,
        @Nullable Long size,
        @Nullable String note) {}
