package org.polymine.engine.task;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/**
 * How rows go into a table.
 *
 * @param watermark the column by which an append takes only new rows
 * @param period the rows that an append takes the place of
 * @param allowChanges whether the rows that replace a table's may have other columns
 */
public record Load(
        Mode mode, @Nullable String watermark, @Nullable Period period, boolean allowChanges) {
    public static final Load REPLACE = new Load(Mode.REPLACE, null, false);

    public Load {
        if (period != null && (mode != Mode.APPEND || watermark != null)) {
            throw new RefusedException(
                    "A period replaces its own rows and keeps the others, so it takes no watermark and no other mode.");
        }
        if (watermark != null && mode != Mode.APPEND) {
            throw new RefusedException("A watermark picks the rows to append, so it does not go with replacing them.");
        }
        if (allowChanges && mode == Mode.APPEND) {
            throw new RefusedException(
                    "An append cannot change a table's columns. Replace the table, or unite the two in a task.");
        }
    }

    public Load(Mode mode, @Nullable String watermark, boolean allowChanges) {
        this(mode, watermark, null, allowChanges);
    }

    /** The rows that have one value in a column. */
    public record Period(String column, String value) {
        static Period of(Map<String, String> written) {
            if (written.size() != 1 || written.values().stream().anyMatch(String::isBlank)) {
                throw new RefusedException("A period is one column and its value, such as {month: $month}.");
            }
            Map.Entry<String, String> only = written.entrySet().iterator().next();
            // Taken as text, it would be the same period each time, and each run would replace the rows of all others.
            Substitution.firstReference(only.getValue()).ifPresent(name -> {
                throw new RefusedException(Substitution.undeclared(name));
            });
            return new Period(only.getKey(), only.getValue());
        }
    }

    /** Each creates a table that is not there. {@code CREATE} refuses one that is. */
    public enum Mode {
        CREATE,
        REPLACE,
        APPEND;

        public static Mode parse(String id) {
            return valueOf(id.toUpperCase(Locale.ROOT));
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
