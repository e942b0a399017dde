package org.polymine.service.task;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Role;
import org.polymine.service.cube.CubeQuery;

/**
 * The common shape of a task: one table, one recipe, and perhaps an evaluation and published scores.
 *
 * @param slice where given, its facts are mined in place of the table
 * @param name letters, digits, spaces, {@code _}, {@code .} and {@code -}
 * @param roles by column, where they differ from the table's own
 * @param folds for cross-validating a classifier; null for no evaluation
 * @param publishAs a table to receive the model's output for the same rows; null for none
 */
public record TaskDraft(
        String name,
        String description,
        String table,
        @Nullable CubeQuery slice,
        Map<String, Role> roles,
        List<Method> prepare,
        Method method,
        @Nullable Integer folds,
        @Nullable String publishAs,
        long seed) {
    /** An algorithm, perhaps as {@code ID@VERSION}, with the parameters that differ from their defaults, as typed. */
    public record Method(String algorithm, Map<String, String> params) {}
}
