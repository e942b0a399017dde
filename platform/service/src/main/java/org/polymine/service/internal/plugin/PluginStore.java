package org.polymine.service.internal.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.polymine.engine.json.Json;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.plugin.BuiltInPlugins;
import org.polymine.engine.plugin.PluginJar;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.plugin.Plugins;
import org.polymine.warehouse.store.DurableFiles;

/** Jars by their hash, never changed once stored, and the records that say which of them new runs use. */
public final class PluginStore {
    private final Storage storage;

    public PluginStore(Storage storage) {
        this.storage = storage;
    }

    /**
     * Adds the product's own plugins. One that has changed with the product replaces its older self, but not a version
     * that an administrator chose, and it stays removed if it was removed.
     */
    public void addBuiltIn(BuiltInPlugins builtIn) throws IOException {
        List<PluginJar> catalog = builtIn.catalog();
        for (PluginJar plugin : catalog) {
            if (!Files.exists(jar(plugin.sha256()))) {
                try (InputStream content = Files.newInputStream(builtIn.jar(plugin.id()))) {
                    DurableFiles.move(
                            storage.folders().receive(content, plugin.id(), Plugins.MAX_JAR_BYTES),
                            jar(plugin.sha256()));
                }
            }
        }
        storage.metadata().run(metadata -> {
            Set<String> known = metadata.plugins().all().stream()
                    .map(PluginVersion::algorithm)
                    .collect(Collectors.toSet());
            Map<String, PluginVersion> current = metadata.plugins().current().stream()
                    .collect(Collectors.toMap(PluginVersion::algorithm, version -> version));
            for (PluginJar plugin : catalog) {
                PluginVersion inUse = current.get(plugin.id());
                if (!known.contains(plugin.id())
                        || (inUse != null && inUse.builtIn() && !inUse.sha256().equals(plugin.sha256()))) {
                    makeCurrent(metadata, plugin, true, Rights.OWNER);
                }
            }
        });
    }

    /** Moves a jar that has been tried into the store, and makes it current. */
    PluginVersion add(Path scratchFile, PluginJar plugin, Caller caller) throws IOException {
        DurableFiles.move(scratchFile, jar(plugin.sha256()));
        return storage.metadata().call(metadata -> makeCurrent(metadata, plugin, false, caller));
    }

    private static PluginVersion makeCurrent(Metadata metadata, PluginJar plugin, boolean builtIn, Caller caller) {
        PluginVersion version = metadata.plugins()
                .find(plugin.sha256())
                .orElseGet(() -> metadata.plugins()
                        .add(
                                plugin.id(),
                                plugin.sha256(),
                                plugin.version(),
                                builtIn,
                                Json.write(plugin.method()),
                                caller.name()));
        metadata.plugins().setCurrent(plugin.id(), plugin.sha256());
        return version;
    }

    private Path jar(String sha256) {
        return storage.folders().pluginStore().resolve(sha256 + ".jar");
    }

    /** The version of an algorithm that new runs use. */
    public static PluginVersion current(Metadata metadata, String id) {
        List<PluginVersion> installed = metadata.plugins().current();
        return installed.stream()
                .filter(plugin -> plugin.algorithm().equals(id))
                .findFirst()
                .orElseThrow(() -> new NotFoundException(MethodInfo.unknown(
                        id, installed.stream().map(PluginVersion::algorithm).toList())));
    }

    public static MethodInfo method(PluginVersion plugin) {
        return Json.read(plugin.method(), MethodInfo.class);
    }
}
