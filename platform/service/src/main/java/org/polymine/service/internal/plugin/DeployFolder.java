package org.polymine.service.internal.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.polymine.engine.work.Failures;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.plugin.Plugins;
import org.polymine.warehouse.store.DurableFiles;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Installs the jars that are dropped into a folder. Taking one out again does not remove its plugin. */
final class DeployFolder {
    private static final Logger LOG = LoggerFactory.getLogger(DeployFolder.class);

    private record Stamp(long size, long modified) {}

    private final Path folder;
    /** The hashes of {@link #installed}, for the next start. */
    private final Path record;

    /** Returns the hash of what it installed. */
    private final Function<Path, String> install;

    private final Map<Path, String> installed = new HashMap<>();
    private final Runnable onRejection;
    private final Map<Path, Stamp> handled = new HashMap<>();
    private final Map<Path, Plugins.Rejection> rejections = new ConcurrentHashMap<>();
    private Map<Path, Stamp> lastSeen = Map.of();

    DeployFolder(Folders folders, Function<Path, String> install, Runnable onRejection) {
        this.folder = folders.deploy();
        this.record = folders.pluginStore().resolve("deployed.txt");
        this.install = install;
        this.onRejection = onRejection;
    }

    /** At a start, a jar that was installed from here is left alone: its plugin may have been replaced or removed since. */
    void catchUp() throws IOException {
        List<String> earlier = Files.exists(record) ? Files.readAllLines(record) : List.of();
        lastSeen = look();
        for (Map.Entry<Path, Stamp> jar : lastSeen.entrySet()) {
            String sha256 = Files.isReadable(jar.getKey()) ? DurableFiles.sha256(jar.getKey()) : "unreadable";
            if (earlier.contains(sha256)) {
                handled.put(jar.getKey(), jar.getValue());
                installed.put(jar.getKey(), sha256);
            }
        }
        if (!installed.values().containsAll(earlier)) {
            remember();
        }
    }

    private void remember() {
        try {
            DurableFiles.move(Files.write(record.resolveSibling("deployed.partial"), installed.values()), record);
        } catch (IOException failure) {
            LOG.warn("{} could not be written: {}", record, failure.toString());
        }
    }

    /** A jar is tried once it has stayed the same from one call to the next, and again whenever it changes. */
    void poll() {
        Map<Path, Stamp> seen = look();
        handled.keySet().retainAll(seen.keySet());
        if (installed.keySet().retainAll(seen.keySet())) {
            remember();
        }
        if (rejections.keySet().retainAll(seen.keySet())) {
            onRejection.run();
        }
        seen.forEach((jar, stamp) -> {
            if (stamp.equals(lastSeen.get(jar)) && !stamp.equals(handled.put(jar, stamp))) {
                tryJar(jar);
            }
        });
        lastSeen = seen;
    }

    private void tryJar(Path jar) {
        try {
            rejections.remove(jar);
            installed.put(jar, install.apply(jar));
            remember();
        } catch (RuntimeException failure) {
            String reason = Failures.describe(failure);
            LOG.warn("In the deploy folder: {}", reason);
            rejections.put(jar, new Plugins.Rejection(jar.getFileName().toString(), reason));
            onRejection.run();
        }
    }

    /** Oldest first, so that of two versions of a plugin the later is left current. */
    private Map<Path, Stamp> look() {
        Map<Path, Stamp> jars = new LinkedHashMap<>();
        Stream.ofNullable(folder.toFile()
                        .listFiles(file -> file.isFile() && file.getName().matches("(?i)[^.].*\\.jar")))
                .flatMap(Arrays::stream)
                .map(file -> Map.entry(file.toPath(), new Stamp(file.length(), file.lastModified())))
                .sorted(Comparator.comparingLong(jar -> jar.getValue().modified()))
                .forEachOrdered(jar -> jars.put(jar.getKey(), jar.getValue()));
        return jars;
    }

    List<Plugins.Rejection> rejections() {
        return rejections.values().stream()
                .sorted(Comparator.comparing(Plugins.Rejection::fileName))
                .toList();
    }
}
