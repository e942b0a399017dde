package org.polymine.service.internal.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;
import org.polymine.engine.method.PluginRef;
import org.polymine.engine.plugin.BuiltInPlugins;
import org.polymine.engine.plugin.PluginJar;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.plugin.Plugins;
import org.polymine.warehouse.store.DurableFiles;

/**
 * Jars by their hash, and the records that say which of them tasks may use. A jar never changes, and stays for as long
 * as it is installed or any run refers to it. Changes take turns, so that none deletes a jar that another is adding.
 */
final class PluginStore {
    /** A jar that is rebuilt all day under one version number would otherwise bury the list. */
    private static final int BUILDS_KEPT = 2;

    private final Storage storage;
    private final Runnable onChange;

    PluginStore(Storage storage, Runnable onChange) {
        this.storage = storage;
        this.onChange = onChange;
    }

    /**
     * Adds those of the product's own plugins that are new. Each succeeds its older self, but not a version that an
     * administrator chose, and stays disabled or removed if that was.
     */
    synchronized void addBuiltIn(BuiltInPlugins builtIn) throws IOException {
        List<PluginJar> catalog = builtIn.catalog();
        for (PluginJar plugin : catalog) {
            if (!Files.exists(jar(plugin.sha256()))) {
                try (InputStream content = Files.newInputStream(builtIn.jar(plugin.id()))) {
                    DurableFiles.move(
                            storage.disk().receive(content, plugin.id(), Plugins.MAX_JAR_BYTES), jar(plugin.sha256()));
                }
            }
        }
        storage.metadata()
                .run(metadata -> catalog.stream()
                        .filter(plugin ->
                                metadata.plugins().find(plugin.sha256()).isEmpty())
                        .forEach(plugin -> addBuiltIn(metadata, plugin)));
    }

    private static void addBuiltIn(Metadata metadata, PluginJar plugin) {
        Optional<PluginVersion> inUse = Versions.find(metadata, plugin.id()).map(Versions::byDefault);
        if (inUse.isPresent() || !metadata.plugins().knows(plugin.id())) {
            PluginVersion added = record(metadata, plugin, true, Rights.COMMAND_LINE);
            if (inUse.map(older -> older.jar().builtIn()).orElse(true)) {
                metadata.plugins().promote(added);
                metadata.plugins()
                        .setDisabled(added, inUse.map(PluginVersion::disabled).orElse(false));
            }
        }
    }

    /** Moves a jar that has been tried into the store. */
    synchronized PluginInfo add(Path scratchFile, PluginJar plugin, boolean promote, Caller caller) throws IOException {
        DurableFiles.move(scratchFile, jar(plugin.sha256()));
        change(metadata -> {
            Optional<PluginVersion> inUse = Versions.find(metadata, plugin.id()).map(Versions::byDefault);
            PluginVersion added =
                    metadata.plugins().find(plugin.sha256()).orElseGet(() -> record(metadata, plugin, false, caller));
            metadata.plugins().reinstall(added);
            if (promote
                    || inUse.map(older -> older.version().equals(plugin.version()))
                            .orElse(true)) {
                metadata.plugins().promote(added);
            }
            return remove(metadata, surplusBuilds(metadata, added));
        });
        return get(new PluginRef(plugin.id(), plugin.sha256()));
    }

    private static PluginVersion record(Metadata metadata, PluginJar plugin, boolean builtIn, Caller caller) {
        return metadata.plugins()
                .add(
                        plugin.id(),
                        new PluginVersion.Jar(
                                plugin.sha256(),
                                plugin.version(),
                                plugin.author(),
                                plugin.licence(),
                                builtIn,
                                Json.write(plugin.method())),
                        caller.name());
    }

    private static List<PluginVersion> surplusBuilds(Metadata metadata, PluginVersion added) {
        List<PluginVersion> surplus = Versions.of(metadata, added.algorithm())
                .ranked()
                .filter(build -> build.version().equals(added.version()) && build.id() != added.id())
                .skip(BUILDS_KEPT - 1)
                .filter(build -> !build.jar().builtIn())
                .toList();
        List<Plugins.Use> uses = surplus.isEmpty() ? List.of() : PluginUses.inAllProjects(metadata, added.algorithm());
        return surplus.stream()
                .filter(build -> uses.stream().noneMatch(use -> build.sha256().equals(use.sha256())))
                .toList();
    }

    PluginInfo get(PluginRef reference) {
        Versions versions = storage.metadata().call(metadata -> Versions.of(metadata, reference.id()));
        return versions.describe(versions.resolve(reference));
    }

    synchronized PluginInfo promote(PluginRef reference) {
        change(metadata -> {
            Versions versions = Versions.of(metadata, reference.id());
            PluginVersion chosen = versions.awaited(reference)
                    .orElseThrow(() -> new RefusedException("No version of " + reference.id()
                            + " is waiting to be promoted. Install one, or name it as " + reference.id()
                            + "@VERSION."));
            metadata.plugins().setDisabled(chosen, false);
            metadata.plugins().promote(chosen);
            return List.of();
        });
        return get(new PluginRef(reference.id(), null));
    }

    synchronized PluginInfo rollBack(String id) {
        change(metadata -> {
            Versions versions = Versions.of(metadata, id);
            PluginVersion earlier = versions.ranked()
                    .skip(1)
                    .filter(plugin -> !plugin.isCandidate() && !plugin.disabled())
                    .findFirst()
                    .orElseThrow(() -> new RefusedException(
                            id + " has no earlier version that is enabled, so there is none to roll back to."));
            metadata.plugins().rollBack(versions.byDefault());
            metadata.plugins().promote(earlier);
            return List.of();
        });
        return get(new PluginRef(id, null));
    }

    /** {@code chosen} picks the versions within the transaction. */
    synchronized void setEnabled(Function<Metadata, List<PluginVersion>> chosen, boolean enabled) {
        change(metadata -> {
            chosen.apply(metadata).forEach(plugin -> metadata.plugins().setDisabled(plugin, !enabled));
            return List.of();
        });
    }

    synchronized void remove(Function<Metadata, List<PluginVersion>> chosen) {
        change(metadata -> remove(metadata, chosen.apply(metadata)));
    }

    /** Returns those whose jars nothing needs any more. */
    private static List<PluginVersion> remove(Metadata metadata, List<PluginVersion> versions) {
        versions.forEach(metadata.plugins()::remove);
        versions.stream()
                .map(PluginVersion::algorithm)
                .distinct()
                .flatMap(id -> Versions.find(metadata, id).stream())
                .map(Versions::byDefault)
                .filter(PluginVersion::isCandidate)
                .forEach(heir -> {
                    metadata.plugins().promote(heir);
                    // Tasks must not slide back to a version that was turned down.
                    metadata.plugins().setDisabled(heir, heir.disabled() || heir.wasRolledBack());
                });
        return versions.stream()
                .filter(plugin -> !metadata.plugins().wasUsed(plugin))
                .toList();
    }

    /** The work returns the versions whose jars may go once it is committed. */
    private void change(Function<Metadata, List<PluginVersion>> work) {
        storage.metadata().call(work).forEach(unused -> Folders.delete(jar(unused.sha256())));
        onChange.run();
    }

    private Path jar(String sha256) {
        return storage.folders().pluginStore().resolve(sha256 + ".jar");
    }
}
