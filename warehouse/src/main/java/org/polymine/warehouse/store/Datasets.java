package org.polymine.warehouse.store;

import org.polymine.api.Dataset;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.FirstRows;

/** Brings data sets into memory. */
public final class Datasets {
    private Datasets() {}

    /** All rows. A table is returned as it is. */
    public static Table load(Dataset data) {
        return data instanceof Table table ? table : FirstRows.of(data, Long.MAX_VALUE);
    }

    /** At most the first {@code rows} rows; the rest is not read. */
    public static Table head(Dataset data, int rows) {
        return FirstRows.of(data, rows);
    }
}
