package org.polymine.service.internal.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.polymine.api.RefusedException;
import org.polymine.engine.method.PluginRef;
import org.polymine.engine.plugin.BuiltInPlugins;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.rights.Right;

/** {@link Plugins} over the store and the deploy folder. */
public final class PluginService implements Plugins, AutoCloseable {
    private static final int POLL_MILLIS = 250;

    private final Storage storage;
    private final Rights rights;
    private final PluginStore store;
    private final Installer installer;
    private final DeployFolder deployFolder;
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "polymine-deploy"));

    public PluginService(Storage storage, Rights rights, WorkerPool workers) {
        this.storage = storage;
        this.rights = rights;

        this.store = new PluginStore(storage, () -> {
            workers.unloadPlugins();
            storage.changes().announce(Polymine.Topic.PLUGINS);
        });
        this.installer = new Installer(storage.disk(), workers, store);
        this.deployFolder = new DeployFolder(storage, installer);
    }

    /** A server goes on watching the deploy folder; a single command looks once. */
    @SuppressWarnings("FutureReturnValueIgnored") // poll logs its own failures
    public void start(Settings settings) throws IOException {
        store.addBuiltIn(new BuiltInPlugins(settings.product()));
        deployFolder.catchUp();
        if (settings.server()) {
            deployFolder.retryRejected();
            watcher.scheduleWithFixedDelay(deployFolder::poll, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public List<PluginInfo> list(Caller caller) {
        return storage.metadata().call(Versions::ofAll).stream()
                .map(versions -> versions.describe(versions.byDefault()))
                .filter(PluginInfo::enabled)
                .toList();
    }

    @Override
    public List<PluginInfo> versions(Caller caller) {
        return storage.metadata().call(Versions::ofAll).stream()
                .flatMap(versions -> versions.all().stream().map(versions::describe))
                .toList();
    }

    @Override
    public PluginInfo get(Caller caller, String reference) {
        return store.get(PluginRef.parse(reference));
    }

    @Override
    public List<Use> uses(Caller caller, String id) {
        return storage.metadata().call(metadata -> PluginUses.inAllProjects(metadata, id)).stream()
                .filter(use -> rights.has(caller.in(use.project()), Right.VIEWER))
                .toList();
    }

    @Override
    public PluginInfo install(Caller caller, String fileName, InputStream jar, boolean promote) {
        return installer.install(caller, fileName, jar, id -> promote);
    }

    @Override
    public PluginInfo promote(Caller caller, String reference) {
        return store.promote(PluginRef.parse(reference));
    }

    @Override
    public PluginInfo rollBack(Caller caller, String id) {
        if (PluginRef.parse(id).pin() != null) {
            throw new RefusedException(
                    "A roll back takes a plugin's id alone. To make " + id + " the default, promote it.");
        }
        return store.rollBack(id);
    }

    @Override
    public void setEnabled(Caller caller, String reference, boolean enabled) {
        store.setEnabled(metadata -> named(metadata, reference), enabled);
    }

    @Override
    public void remove(Caller caller, String reference) {
        store.remove(metadata -> named(metadata, reference));
    }

    /** Every version that fits, and at least one. */
    private static List<PluginVersion> named(Metadata metadata, String reference) {
        PluginRef wanted = PluginRef.parse(reference);
        Versions versions = Versions.of(metadata, wanted.id());
        versions.resolve(wanted);
        return versions.matching(wanted).toList();
    }

    @Override
    public List<Rejection> rejections(Caller caller) {
        return deployFolder.rejections();
    }

    @Override
    public void close() {
        watcher.shutdown();
    }
}
