package org.polymine.warehouse.buffer;

import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.Table;

/** Gathers the first rows of a data set, which is read no further than it must be. */
public final class FirstRows {
    private final Dataset data;
    private final long wanted;
    private long taken;
    private @Nullable Table onlyBatch;
    private @Nullable TableBuffer buffer;

    private FirstRows(Dataset data, long wanted) {
        this.data = data;
        this.wanted = wanted;
    }

    public static Table of(Dataset data, long rows) {
        FirstRows first = new FirstRows(data, Math.min(rows, data.rowCount()));
        try {
            data.forEachBatch(first::take);
            return first.table();
        } catch (Enough enough) {
            return first.table();
        }
    }

    private void take(Table batch) {
        int rows = (int) Math.min(wanted - taken, batch.rows());
        if (rows == wanted && rows == batch.rows()) {
            // A table that is in memory already must not take up twice its room.
            onlyBatch = batch;
        } else if (rows > 0) {
            if (buffer == null) {
                buffer = TableBuffer.forAll(data.schema(), wanted);
            }
            buffer.add(batch, rows);
        }
        taken += rows;
        // A whole data set is read to its end, where it makes its last checks.
        if (taken == wanted && wanted < data.rowCount()) {
            throw new Enough();
        }
    }

    private Table table() {
        if (onlyBatch != null) {
            return onlyBatch;
        }
        return (buffer == null ? new TableBuffer(data.schema(), 0) : buffer).build();
    }

    /** Leaves {@link Dataset#forEachBatch} early. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1;

        Enough() {
            super(null, null, false, false);
        }
    }
}
