package org.polymine.warehouse.store;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Streams a stored table. Every file is checked before the first row is handed over. */
record StoredDataset(Database database, Checksums checksums, Path folder, StoredTable table) implements Dataset {
    @Override
    public Schema schema() {
        return table.schema();
    }

    @Override
    public long rowCount() {
        return table.rows();
    }

    @Override
    public void forEachBatch(Consumer<Table> action) {
        table.files().forEach(file -> checksums.verify(folder, file));
        for (DataFile file : table.files()) {
            try (FileScan scan = new FileScan(database, folder, schema(), file)) {
                scan.forEachBatch(action);
            } catch (SQLException failure) {
                throw new RefusedException(
                        "The data file " + file.name() + " cannot be read: " + failure.getMessage(), failure);
            }
        }
    }
}
