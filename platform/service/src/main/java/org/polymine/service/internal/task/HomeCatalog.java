package org.polymine.service.internal.task;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.method.PluginRef;
import org.polymine.engine.task.Planner;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.worker.Plan;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.model.ModelVersion;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.internal.connection.Databases;
import org.polymine.service.internal.model.ModelOutline;
import org.polymine.service.internal.model.Registry;
import org.polymine.service.internal.plugin.Versions;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.warehouse.read.ReadOptions;

/** Plans a task against a home, within one transaction, and remembers the versions that it met. */
public final class HomeCatalog implements Planner.Catalog {
    private final Metadata metadata;
    private final Map<String, TableVersion> tables = new LinkedHashMap<>();
    private final Map<String, String> models = new LinkedHashMap<>();
    private final Map<String, PluginVersion> plugins = new LinkedHashMap<>();

    /** With the latest tables and the default plugins, where the task names no others. */
    public HomeCatalog(Metadata metadata) {
        this.metadata = metadata;
    }

    /** With the tables and plugins of an earlier run, but for one plugin, of which it has another version. */
    public static HomeCatalog substituting(Metadata metadata, Pins recorded, PluginVersion substitute) {
        HomeCatalog catalog = new HomeCatalog(metadata);
        catalog.models.putAll(recorded.models());
        recorded.tables().forEach((step, pin) -> catalog.tables.put(step, pin.find(metadata)));
        recorded.plugins()
                .forEach((reference, pin) -> catalog.plugins.put(
                        reference,
                        PluginRef.parse(reference).id().equals(substitute.algorithm())
                                ? substitute
                                : metadata.plugins().find(pin.sha256()).orElseThrow()));
        return catalog;
    }

    /** As it would be if this version were the default. */
    public static HomeCatalog withDefault(Metadata metadata, PluginVersion plugin) {
        HomeCatalog catalog = new HomeCatalog(metadata);
        catalog.plugins.put(plugin.algorithm(), plugin);
        return catalog;
    }

    public Pins pin(Task task) {
        Task planned = Planner.plan(task, this);
        Map<String, Pins.TablePin> tablePins = new LinkedHashMap<>();
        tables.forEach(
                (step, table) -> tablePins.put(step, new Pins.TablePin(table.table(), table.version(), table.rows())));
        Map<String, Plan.PluginPin> pluginPins = new LinkedHashMap<>();
        plugins.forEach((reference, plugin) ->
                pluginPins.put(reference, new Plan.PluginPin(plugin.version(), plugin.sha256())));
        return new Pins(planned, tablePins, models, pluginPins, null);
    }

    @Override
    public void requireWritable(String connection) {
        Databases.writable(metadata, connection);
    }

    @Override
    public Optional<Schema> schema(Step.Source source) {
        if (source.connection() != null) {
            Databases.find(metadata, source.connection());
        }
        if (source.fetches()) {
            ReadOptions.of(source.read());
            return Optional.empty();
        }
        return Optional.of(StoredTables.load(
                        metadata,
                        tables.computeIfAbsent(source.name(), step -> StoredTables.find(metadata, source.subject())))
                .schema());
    }

    @Override
    public MethodInfo method(String reference) {
        return Versions.method(plugins.computeIfAbsent(reference, unseen -> Versions.usable(metadata, reference)));
    }

    @Override
    public List<Descriptor> installed() {
        return Versions.ofAll(metadata).stream()
                .map(Versions::byDefault)
                .filter(plugin -> !plugin.disabled())
                .map(plugin -> Versions.method(plugin).descriptor())
                .toList();
    }

    @Override
    public List<Field> inputs(Step.Saved model) {
        ModelVersion version = new Registry(metadata).find(models.getOrDefault(model.name(), model.subject()));
        models.put(model.name(), version.reference());
        ModelOutline outline = ModelOutline.of(version);
        outline.plugins()
                .forEach((reference, pin) -> plugins.putIfAbsent(
                        reference, metadata.plugins().find(pin.sha256()).orElseThrow()));
        return outline.inputs();
    }
}
