package org.polymine.service.internal.load;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.polymine.engine.worker.Plan;
import org.polymine.warehouse.store.StoredTable;

/** Rows from outside, stored as a step's result in a folder of their own. */
public record Fetched(Path folder, StoredTable table, List<String> notes, Map<String, String> settings) {
    public Plan.Rows rows() {
        return new Plan.Rows(folder.toString(), table);
    }
}
