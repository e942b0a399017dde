package org.polymine.service.task;

import org.jspecify.annotations.Nullable;

/**
 * Which tasks to list. What is null lets all through.
 *
 * @param words each must occur in the task's document, in any letter case
 * @param table one that it reads or publishes
 * @param method the id of one that it calls
 * @param owner who saved its latest revision
 */
public record TaskQuery(
        String words,
        @Nullable String table,
        @Nullable String method,
        @Nullable String owner,
        boolean archived) {
    public static final TaskQuery IN_USE = new TaskQuery("", null, null, null, false);
}
