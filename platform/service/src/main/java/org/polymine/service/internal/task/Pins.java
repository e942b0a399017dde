package org.polymine.service.internal.task;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.polymine.engine.json.Json;
import org.polymine.engine.method.Recipe;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.worker.Plan;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.warehouse.store.StoredTable;

/**
 * What a run records of all that goes into it: the planned task, with its seed and every parameter.
 *
 * @param tables by source step
 * @param plugins by the reference that recipes name them with
 */
public record Pins(Task task, Map<String, TablePin> tables, Map<String, Plan.PluginPin> plugins) {
    public record TablePin(String name, int version, long rows) {
        public TableVersion find(Metadata metadata) {
            return metadata.tables().find(name, version).orElseThrow();
        }
    }

    public static Pins of(Run run) {
        return Json.read(run.pins(), Pins.class);
    }

    /**
     * Without the publish steps whose rows are a result or a source already. Those that stay end as results of the
     * repeating run, to be compared with what the real one published.
     */
    public Pins forRepeating() {
        List<Step> steps = task.steps().stream()
                .filter(step -> !(step instanceof Step.Publish) || publishesShapedRows(step))
                .toList();
        return new Pins(new Task(task.name(), task.description(), task.seed(), steps), tables, plugins);
    }

    public boolean publishesShapedRows(Step step) {
        return step instanceof Step.Publish publish
                && task.steps().stream()
                        .anyMatch(from ->
                                from instanceof Step.Shape && from.name().equals(publish.from()));
    }

    public Plan.PluginPin pluginOf(Recipe stage) {
        return requireNonNull(plugins.get(stage.algorithm()));
    }

    /** Removed ones too. */
    public List<PluginVersion> pluginVersions(Metadata metadata) {
        return plugins.values().stream()
                .map(pin -> metadata.plugins().find(pin.sha256()).orElseThrow())
                .distinct()
                .toList();
    }

    /** With each version's columns and files spelled out, for a worker, which has no metadata. */
    public Plan toPlan(Metadata metadata) {
        Map<String, StoredTable> stored = new HashMap<>();
        tables.forEach((step, pin) -> stored.put(step, StoredTables.load(metadata, pin.find(metadata))));
        return new Plan(task, stored, plugins);
    }
}
