package org.polymine.warehouse.store;

import java.util.List;
import org.polymine.api.Schema;

/** The rows of some files, one file after the other. An older file may have narrower types than the schema. */
public record StoredTable(Schema schema, List<DataFile> files) {
    public StoredTable {
        files = List.copyOf(files);
    }

    public long rows() {
        return files.stream().mapToLong(DataFile::rows).sum();
    }
}
