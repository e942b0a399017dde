package org.polymine.service.table;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Role;

/**
 * What to make of a file, or of a database's rows.
 *
 * @param table letters, digits, {@code _} and {@code -}, perhaps after a subject and a dot; matched in any case
 * @param append whether the new version keeps the rows of the one before
 * @param watermark the column by which an append takes only new rows; with one, the table need not exist yet
 * @param allowChanges whether rows with other columns may replace the table's
 * @param roles default roles by column, over those that were found
 */
public record ImportRequest(
        String table,
        boolean append,
        @Nullable String watermark,
        boolean allowChanges,
        Map<String, String> options,
        Map<String, Role> roles) {
    public ImportRequest(String table, boolean append, Map<String, String> options, Map<String, Role> roles) {
        this(table, append, null, false, options, roles);
    }
}
