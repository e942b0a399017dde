package org.polymine.metadata.table;

import java.time.Instant;

/**
 * One version of a table.
 *
 * @param notes JSON
 */
public record TableVersion(
        long id,
        String table,
        int version,
        long rows,
        int columns,
        String origin,
        String notes,
        String owner,
        Instant created,
        boolean pinned,
        boolean removed) {}
