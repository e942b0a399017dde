package org.polymine.service.task;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Method;
import org.polymine.api.Role;
import org.polymine.service.cube.CubeQuery;

/**
 * The common shape of a task: one table, one recipe or a contest, and perhaps an evaluation, a named model and published
 * scores. Its maps hold further keys of the steps, as a task document has them.
 *
 * @param slice where given, its facts are mined in place of the table
 * @param name letters, digits, spaces, {@code _}, {@code .} and {@code -}
 * @param roles by column, where they differ from the table's own
 * @param method null for a contest
 * @param hierarchy for a pattern miner; null for none
 * @param goal the positive class and the costs
 * @param testing the keys of the evaluation or the contest; null for no evaluation
 * @param registerAs the named model of which each run makes a version; null for none
 * @param publishAs a table to receive the model's output for the same rows; null for none
 */
public record TaskDraft(
        String name,
        String description,
        String table,
        @Nullable CubeQuery slice,
        Map<String, Role> roles,
        List<Method> prepare,
        @Nullable Method method,
        @Nullable ItemGroups hierarchy,
        Map<String, Object> goal,
        @Nullable Map<String, Object> testing,
        @Nullable String registerAs,
        @Nullable String publishAs,
        long seed) {}
