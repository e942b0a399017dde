package org.polymine.warehouse.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Schema;

/**
 * The rows of some files, one file after the other. An older file may have narrower types than the schema.
 *
 * @param title what a report of damage begins with, such as "Version 3 of the table 'sales'"; never stored
 */
public record StoredTable(
        Schema schema, List<DataFile> files, @Nullable String title) {
    public StoredTable {
        files = List.copyOf(files);
    }

    public StoredTable(Schema schema, List<DataFile> files) {
        this(schema, files, null);
    }

    public StoredTable titled(String newTitle) {
        return new StoredTable(schema, files, newTitle);
    }

    public long rows() {
        return files.stream().mapToLong(DataFile::rows).sum();
    }
}
