package org.polymine.service.table;

import java.util.List;
import java.util.Map;
import org.polymine.api.Table;

/**
 * How an upload reads.
 *
 * @param head the first rows; its schema has the types and roles that were found
 * @param settings the reading options as they were given or guessed
 * @param sheets those of a workbook
 * @param notes sentences on each guess that matters
 */
public record Preview(
        Table head,
        long rows,
        List<ColumnCounts> columns,
        Map<String, String> settings,
        List<String> sheets,
        List<String> notes) {
    public record ColumnCounts(String name, long missing, long distinct) {}
}
