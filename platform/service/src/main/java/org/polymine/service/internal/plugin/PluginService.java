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
        this.installer = new Installer(storage.folders(), workers, store);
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
        rights.requireUser(caller);
        return storage.metadata().call(Versions::ofAll).stream()
                .map(versions -> versions.describe(versions.byDefault()))
                .filter(PluginInfo::enabled)
                .toList();
    }

    @Override
    public List<PluginInfo> versions(Caller caller) {
        rights.requireUser(caller);
        return storage.metadata().call(Versions::ofAll).stream()
                .flatMap(versions -> versions.all().stream().map(versions::describe))
                .toList();
    }

    @Override
    public PluginInfo get(Caller caller, String reference) {
        rights.requireUser(caller);
        return store.get(PluginRef.parse(reference));
    }

    @Override
    public List<Use> uses(Caller caller, String id) {
        rights.requireUser(caller);
        return storage.metadata().call(metadata -> PluginUses.of(metadata, id));
    }

    @Override
    public PluginInfo install(Caller caller, String fileName, InputStream jar, boolean promote) {
        rights.requireAdministrator(caller);
        return installer.install(caller, fileName, jar, id -> promote);
    }

    @Override
    public PluginInfo promote(Caller caller, String reference) {
        rights.requireAdministrator(caller);
        return store.promote(PluginRef.parse(reference));
    }

    @Override
    public PluginInfo rollBack(Caller caller, String id) {
        rights.requireAdministrator(caller);
        if (PluginRef.parse(id).pin() != null) {
            throw new RefusedException(
                    "A roll back takes a plugin's id alone. To make " + id + " the default, promote it.");
        }
        return store.rollBack(id);
    }

    @Override
    public void setEnabled(Caller caller, String reference, boolean enabled) {
        rights.requireAdministrator(caller);
        store.setEnabled(metadata -> named(metadata, reference), enabled);
    }

    @Override
    public void remove(Caller caller, String reference) {
        rights.requireAdministrator(caller);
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
        rights.requireUser(caller);
        return deployFolder.rejections();
    }

    @Override
    public void close() {
        watcher.shutdown();
    }
}
