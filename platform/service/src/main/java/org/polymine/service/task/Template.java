package org.polymine.service.task;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A task that lacks only the user's tables and columns.
 *
 * @param problem why a file of the home's cannot be used; null where it can
 */
public record Template(
        String id,
        String title,
        String about,
        List<Question> questions,
        @Nullable String problem) {
    /**
     * One thing that the user chooses.
     *
     * @param of the question that names the table of a column, or the column of a value
     * @param suggestion the answer where none is given; may be empty
     */
    public record Question(
            String id,
            String label,
            String help,
            Kind kind,
            @Nullable String of,
            String suggestion,
            boolean optional) {}

    public enum Kind {
        TEXT,
        /** Text of several lines. */
        LINES,
        TABLE,
        /** A name that no table has yet. */
        NEW_TABLE,
        COLUMN,
        COLUMNS,
        VALUE,
        MODEL
    }
}
