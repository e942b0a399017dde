package org.polymine.service.table;

import java.time.Instant;
import java.util.List;

/**
 * One version of a table.
 *
 * @param origin the source that was imported, or the run that published it
 * @param pinned whether a user has asked retention to spare it
 * @param notes what the reader had to say
 */
public record TableInfo(
        String name,
        int version,
        long rows,
        int columns,
        String origin,
        String owner,
        Instant created,
        boolean pinned,
        List<String> notes) {}
