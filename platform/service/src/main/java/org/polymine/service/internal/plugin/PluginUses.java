package org.polymine.service.internal.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.polymine.engine.method.PluginRef;
import org.polymine.engine.task.TaskReader;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.metadata.task.TaskRevision;
import org.polymine.service.plugin.Plugins;

/** Finds the tasks that call a plugin. */
public final class PluginUses {
    private PluginUses() {}

    /** By project and task. A task that calls several versions has a use for each. */
    static List<Plugins.Use> inAllProjects(Metadata home, String id) {
        return home.projects().all().stream()
                .flatMap(project -> of(home.in(project.number()), id).stream())
                .toList();
    }

    /** In one project. */
    public static List<Plugins.Use> of(Metadata metadata, String id) {
        String project = metadata.projects().current().name();
        Optional<Versions> installed = Versions.find(metadata, id);
        List<Plugins.Use> uses = new ArrayList<>();
        for (TaskRevision task : metadata.tasks().latest()) {
            TaskReader.read(task.document()).algorithms().stream()
                    .map(PluginRef::parse)
                    .filter(reference -> reference.id().equals(id))
                    .forEach(reference -> {
                        Optional<PluginVersion> version = installed.flatMap(versions -> versions.match(reference));
                        uses.add(new Plugins.Use(
                                project,
                                task.task(),
                                reference.pin(),
                                version.map(PluginVersion::version).orElse(null),
                                version.map(PluginVersion::sha256).orElse(null)));
                    });
        }
        return uses;
    }
}
