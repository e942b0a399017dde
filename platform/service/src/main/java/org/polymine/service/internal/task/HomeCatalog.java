package org.polymine.service.internal.task;

import java.util.LinkedHashMap;
import java.util.Map;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.task.Planner;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.worker.Plan;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.internal.plugin.PluginStore;
import org.polymine.service.internal.table.StoredTables;

/** Plans a task against a home, within one transaction, and remembers the versions that it met. */
public final class HomeCatalog implements Planner.Catalog {
    private final Metadata metadata;
    private final Map<String, TableVersion> tables = new LinkedHashMap<>();
    private final Map<String, PluginVersion> plugins = new LinkedHashMap<>();

    public HomeCatalog(Metadata metadata) {
        this.metadata = metadata;
    }

    public Pins pin(Task task) {
        Task planned = Planner.plan(task, this);
        Map<String, Pins.TablePin> tablePins = new LinkedHashMap<>();
        tables.forEach(
                (step, table) -> tablePins.put(step, new Pins.TablePin(table.table(), table.version(), table.rows())));
        Map<String, Plan.PluginPin> pluginPins = new LinkedHashMap<>();
        plugins.forEach((id, plugin) -> pluginPins.put(id, new Plan.PluginPin(plugin.version(), plugin.sha256())));
        return new Pins(planned, tablePins, pluginPins);
    }

    /** Records that all that was pinned went into a run. */
    public void linkTo(Run run) {
        tables.forEach((step, table) -> metadata.link(table.id(), run.id(), step));
        plugins.values().forEach(plugin -> metadata.link(plugin.id(), run.id(), null));
    }

    @Override
    public Schema schema(Step.Source source) {
        if (!source.read().isEmpty() || source.subject().matches(".*[/\\\\].*")) {
            throw new RefusedException("A saved task reads tables, not files. Import '" + source.subject()
                    + "' and name the table, or use polymine run.");
        }
        TableVersion version = StoredTables.find(metadata, source.subject());
        tables.put(source.name(), version);
        return StoredTables.load(metadata, version).schema();
    }

    @Override
    public MethodInfo method(String id) {
        return PluginStore.method(plugins.computeIfAbsent(id, unseen -> PluginStore.current(metadata, id)));
    }
}
