package org.polymine.service.internal.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import org.polymine.api.RefusedException;
import org.polymine.engine.plugin.PluginJar;
import org.polymine.engine.worker.Reply;
import org.polymine.engine.worker.Request;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.home.Disk;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.internal.worker.WorkerProcess;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.plugin.Plugins;

/** Installs jars. The server never runs a plugin's code: a worker tries each new jar and describes it. */
record Installer(Disk disk, WorkerPool workers, PluginStore store) {
    /** A worker times the plugin's start itself. This is for one that cannot even do that. */
    private static final Duration GRACE = Duration.ofMinutes(1);

    /** {@code promote} is asked with the id of the jar's algorithm. */
    PluginInfo install(Caller caller, String fileName, InputStream jar, Predicate<String> promote) {
        Path file = disk.receive(jar, fileName, Plugins.MAX_JAR_BYTES);
        try {
            PluginJar plugin = tryInWorker(file, fileName);
            return store.add(file, plugin, promote.test(plugin.id()), caller);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            Folders.delete(file);
        }
    }

    private PluginJar tryInWorker(Path jar, String fileName) throws IOException {
        Duration limit = workers.limits().pluginStart();
        WorkerProcess worker = workers.take();
        Reply.End end = worker.askWithin(
                new Request.Try(jar.toString(), limit), reply -> {}, limit.plus(GRACE), "hung as it started.");
        workers.giveBack(worker, end instanceof Reply.Tried);
        if (end instanceof Reply.Tried tried) {
            return tried.plugin();
        }
        String reason = end instanceof Reply.Failed failed
                ? failed.message()
                : end instanceof Reply.Died died ? "it " + died.deed() : "it gave up as it started.";
        throw new RefusedException(fileName + " cannot be installed: " + reason);
    }
}
