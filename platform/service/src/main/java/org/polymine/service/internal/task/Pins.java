package org.polymine.service.internal.task;

import java.util.HashMap;
import java.util.Map;
import org.polymine.engine.task.Task;
import org.polymine.engine.worker.Plan;
import org.polymine.metadata.Metadata;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.warehouse.store.StoredTable;

/**
 * What a run records of all that goes into it: the planned task, with its seed and every parameter.
 *
 * @param tables by source step
 * @param plugins by algorithm id
 */
public record Pins(Task task, Map<String, TablePin> tables, Map<String, Plan.PluginPin> plugins) {
    public record TablePin(String name, int version, long rows) {}

    /** With each version's columns and files spelled out, for a worker, which has no metadata. */
    public Plan toPlan(Metadata metadata) {
        Map<String, StoredTable> stored = new HashMap<>();
        tables.forEach((step, pin) -> stored.put(
                step,
                StoredTables.load(
                        metadata,
                        metadata.tables().find(pin.name(), pin.version()).orElseThrow())));
        return new Plan(task, stored, plugins);
    }
}
