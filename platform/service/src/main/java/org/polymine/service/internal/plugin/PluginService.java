package org.polymine.service.internal.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.polymine.api.RefusedException;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.plugin.BuiltInPlugins;
import org.polymine.engine.plugin.PluginJar;
import org.polymine.engine.work.Failures;
import org.polymine.engine.worker.Reply;
import org.polymine.engine.worker.Request;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.internal.worker.WorkerProcess;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.plugin.Plugins;

/** {@link Plugins}. The server never runs a plugin's code: a worker tries each new jar and describes it. */
public final class PluginService implements Plugins, AutoCloseable {
    private static final int SECONDS_TO_START = 30;
    private static final int POLL_MILLIS = 250;

    private final Storage storage;
    private final Rights rights;
    private final WorkerPool workers;
    private final PluginStore store;
    private final DeployFolder deployFolder;
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "polymine-deploy"));

    public PluginService(Storage storage, Rights rights, WorkerPool workers) {
        this.storage = storage;
        this.rights = rights;
        this.workers = workers;
        this.store = new PluginStore(storage);
        this.deployFolder = new DeployFolder(
                storage.folders(), this::deploy, () -> storage.changes().announce(Polymine.Topic.PLUGINS));
    }

    /** A server goes on watching the deploy folder; a single command looks once. */
    @SuppressWarnings("FutureReturnValueIgnored") // poll logs its own failures
    public void start(Settings settings) throws IOException {
        store.addBuiltIn(new BuiltInPlugins(settings.product()));
        deployFolder.catchUp();
        if (settings.server()) {
            watcher.scheduleWithFixedDelay(deployFolder::poll, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
        } else {
            deployFolder.poll();
        }
    }

    private String deploy(Path jar) {
        try (InputStream content = Files.newInputStream(jar)) {
            return install(Rights.OWNER, jar.getFileName().toString(), content).sha256();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public List<PluginInfo> list(Caller caller) {
        rights.requireUser(caller);
        return storage.metadata().call(metadata -> metadata.plugins().current()).stream()
                .map(PluginService::describe)
                .toList();
    }

    @Override
    public PluginInfo get(Caller caller, String id) {
        rights.requireUser(caller);
        return describe(storage.metadata().call(metadata -> PluginStore.current(metadata, id)));
    }

    @Override
    public PluginInfo install(Caller caller, String fileName, InputStream jar) {
        rights.requireAdministrator(caller);
        Path file = storage.folders().receive(jar, fileName, MAX_JAR_BYTES);
        try {
            PluginVersion version = store.add(file, tryInWorker(file, fileName), caller);
            storage.changes().announce(Polymine.Topic.PLUGINS);
            return describe(version);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            Folders.delete(file);
        }
    }

    private PluginJar tryInWorker(Path jar, String fileName) throws IOException {
        WorkerProcess worker = workers.take();
        Reply.End end = CompletableFuture.supplyAsync(
                        () -> worker.ask(new Request.Try(jar.toString()), reply -> {}),
                        work -> new Thread(work).start())
                .completeOnTimeout(
                        new Reply.Failed("it had not started after " + SECONDS_TO_START + " seconds."),
                        SECONDS_TO_START,
                        TimeUnit.SECONDS)
                .exceptionally(failure -> new Reply.Failed(Failures.describe(failure)))
                .join();
        workers.giveBack(worker, end instanceof Reply.Tried);
        if (end instanceof Reply.Tried tried) {
            return tried.plugin();
        }
        throw new RefusedException(fileName + " cannot be installed: "
                + (end instanceof Reply.Failed failed ? failed.message() : "it gave up as it started."));
    }

    @Override
    public void remove(Caller caller, String id) {
        rights.requireAdministrator(caller);
        storage.metadata()
                .run(metadata -> metadata.plugins()
                        .setCurrent(PluginStore.current(metadata, id).algorithm(), null));
        storage.changes().announce(Polymine.Topic.PLUGINS);
    }

    @Override
    public List<Rejection> rejections(Caller caller) {
        rights.requireUser(caller);
        return deployFolder.rejections();
    }

    private static PluginInfo describe(PluginVersion plugin) {
        MethodInfo method = PluginStore.method(plugin);
        return new PluginInfo(
                method.descriptor(),
                method.parameters(),
                plugin.version(),
                plugin.sha256(),
                plugin.builtIn(),
                plugin.installed());
    }

    @Override
    public void close() {
        watcher.shutdown();
    }
}
