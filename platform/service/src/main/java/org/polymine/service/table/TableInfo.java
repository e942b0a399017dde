package org.polymine.service.table;

import java.time.Instant;
import java.util.List;

/**
 * One version of a table.
 *
 * @param origin the file that was imported, or the run that published it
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
        List<String> notes) {}
