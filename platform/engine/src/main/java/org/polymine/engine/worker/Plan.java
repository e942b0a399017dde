package org.polymine.engine.worker;

import java.util.Map;
import org.polymine.engine.task.Task;
import org.polymine.warehouse.store.StoredTable;

/**
 * A planned task with all that it reads pinned. A worker needs nothing else.
 *
 * @param tables by source step
 * @param plugins by the reference that recipes name them with
 */
public record Plan(Task task, Map<String, Rows> tables, Map<String, PluginPin> plugins) {
    public record Rows(String folder, StoredTable table) {}

    public record PluginPin(String version, String sha256) {}

    /** Where a step's result goes within its run's folder; by position, since file systems differ on names. */
    public static String resultFolder(int position) {
        return "step-" + position;
    }
}
