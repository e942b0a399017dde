package org.polymine.engine.task;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/**
 * How rows go into a table.
 *
 * @param watermark the column by which an append takes only new rows
 * @param allowChanges whether the rows that replace a table's may have other columns
 */
public record Load(Mode mode, @Nullable String watermark, boolean allowChanges) {
    public static final Load REPLACE = new Load(Mode.REPLACE, null, false);

    public Load {
        if (watermark != null && mode != Mode.APPEND) {
            throw new RefusedException("A watermark picks the rows to append, so it does not go with replacing them.");
        }
        if (allowChanges && mode == Mode.APPEND) {
            throw new RefusedException(
                    "An append cannot change a table's columns. Replace the table, or unite the two in a task.");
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
