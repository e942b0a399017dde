package org.polymine.service.internal.plugin;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.json.Json;
import org.polymine.engine.work.Failures;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.plugin.Plugins;
import org.polymine.warehouse.store.DurableFiles;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps plugins in step with the jars in a folder. A new jar is installed, one that is overwritten is replaced by what
 * it now holds, {@code NAME.jar.disabled} is disabled, and taking one out removes what it brought. Only changes to the
 * folder count, so what an administrator does elsewhere is never undone.
 */
final class DeployFolder {
    private static final Logger LOG = LoggerFactory.getLogger(DeployFolder.class);
    private static final String DISABLED = ".disabled";

    private record Stamp(long size, long modified, boolean disabled) {}

    /**
     * What has been done about one file, which is stored for the next start.
     *
     * @param name without the ending that disables it
     * @param hashes of all that it has installed, the latest last
     * @param rejection why its present content was refused
     */
    private record Handled(
            String name,
            Stamp stamp,
            List<String> hashes,
            @Nullable String rejection) {
        boolean holds(String sha256) {
            return !hashes.isEmpty() && hashes.get(hashes.size() - 1).equals(sha256);
        }
    }

    private final Path folder;
    private final Path record;
    private final Installer installer;
    private final Runnable onChange;
    private final Map<String, Handled> handled = new ConcurrentSkipListMap<>();
    private Map<String, Stamp> lastSeen = Map.of();

    DeployFolder(Installer installer, Runnable onChange) {
        this.folder = installer.folders().deploy();
        this.record = installer.folders().pluginStore().resolve("deployed.json");
        this.installer = installer;
        this.onChange = onChange;
    }

    /** Copying a home changes its files' times, so at a start it is the content that tells what is new. */
    void catchUp(boolean retryRejected) throws IOException {
        lastSeen = look().orElse(Map.of());
        for (Handled earlier :
                Files.exists(record) ? Json.readList(Files.readString(record), Handled.class) : List.<Handled>of()) {
            Stamp stamp = earlier.stamp();
            Stamp now = lastSeen.getOrDefault(earlier.name(), stamp);
            if (earlier.rejection() != null && retryRejected) {
                stamp = new Stamp(-1, -1, false);
            } else if (!now.equals(stamp)
                    && now.disabled() == stamp.disabled()
                    && !now.disabled()
                    && Files.isReadable(folder.resolve(earlier.name()))
                    && earlier.holds(DurableFiles.sha256(folder.resolve(earlier.name())))) {
                stamp = now;
            }
            handled.put(earlier.name(), new Handled(earlier.name(), stamp, earlier.hashes(), earlier.rejection()));
        }
    }

    /** Acts once the folder has stayed the same from one call to the next, so that copies and renames are seen whole. */
    void poll() {
        try {
            look().ifPresent(seen -> {
                if (seen.equals(lastSeen)) {
                    follow(seen);
                }
                lastSeen = seen;
            });
        } catch (RuntimeException failure) {
            LOG.warn("The deploy folder could not be followed: {}", failure.toString());
        }
    }

    private void follow(Map<String, Stamp> seen) {
        seen.forEach((name, stamp) -> {
            Handled earlier = handled.getOrDefault(name, new Handled(name, new Stamp(-1, -1, false), List.of(), null));
            if (!stamp.equals(earlier.stamp())) {
                handled.put(name, stamp.disabled() ? disable(earlier, stamp) : install(earlier, stamp));
                remember();
            }
        });
        for (Handled earlier : List.copyOf(handled.values())) {
            if (!seen.containsKey(earlier.name())) {
                handled.remove(earlier.name());
                withdraw(earlier);
                remember();
            }
        }
    }

    private Handled install(Handled earlier, Stamp stamp) {
        Path jar = folder.resolve(earlier.name());
        try (InputStream content = Files.newInputStream(jar)) {
            boolean overwritten = !earlier.hashes().isEmpty() && !earlier.holds(DurableFiles.sha256(jar));
            String sha256 = installer
                    .install(Rights.OWNER, earlier.name(), content, overwritten)
                    .sha256();
            if (earlier.stamp().disabled()) {
                installer.store().setEnabled(metadata -> installed(metadata, earlier.hashes()), true);
            }
            List<String> hashes = Stream.concat(
                            earlier.hashes().stream().filter(hash -> !hash.equals(sha256)), Stream.of(sha256))
                    .toList();
            return new Handled(earlier.name(), stamp, hashes, null);
        } catch (IOException | RuntimeException failure) {
            String reason = Failures.describe(failure);
            LOG.warn("In the deploy folder: {}", reason);
            return new Handled(earlier.name(), stamp, earlier.hashes(), reason);
        }
    }

    private Handled disable(Handled earlier, Stamp stamp) {
        installer.store().setEnabled(metadata -> installed(metadata, earlier.hashes()), false);
        return new Handled(earlier.name(), stamp, earlier.hashes(), null);
    }

    /** Clearing away a damaged copy must not cost the plugin that it was meant to replace, nor a copy of a built-in one its original. */
    private void withdraw(Handled gone) {
        if (gone.rejection() == null) {
            List<String> orphans = gone.hashes().stream()
                    .filter(hash -> handled.values().stream().noneMatch(other -> other.holds(hash)))
                    .toList();
            installer
                    .store()
                    .remove(metadata -> installed(metadata, orphans).stream()
                            .filter(plugin -> !plugin.jar().builtIn())
                            .toList());
        }
    }

    private static List<PluginVersion> installed(Metadata metadata, List<String> hashes) {
        return metadata.plugins().installed().stream()
                .filter(plugin -> hashes.contains(plugin.sha256()))
                .toList();
    }

    private void remember() {
        try {
            DurableFiles.move(
                    Files.writeString(
                            record.resolveSibling("deployed.partial"), Json.write(List.copyOf(handled.values()))),
                    record);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        onChange.run();
    }

    /** Oldest first. A folder that cannot be listed is not an empty one. */
    private Optional<Map<String, Stamp>> look() {
        return Optional.ofNullable(folder.toFile()
                        .listFiles(file -> file.isFile() && file.getName().matches("[^.].*\\.(?i:jar)(\\.disabled)?")))
                .map(files -> Arrays.stream(files)
                        .map(DeployFolder::stamped)
                        .sorted(Comparator.comparingLong(jar -> jar.getValue().modified()))
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                Map.Entry::getValue,
                                (one, other) -> one.disabled() ? other : one,
                                LinkedHashMap::new)));
    }

    private static Map.Entry<String, Stamp> stamped(File file) {
        String name = file.getName();
        boolean disabled = name.endsWith(DISABLED);
        return Map.entry(
                name.substring(0, name.length() - (disabled ? DISABLED.length() : 0)),
                new Stamp(file.length(), file.lastModified(), disabled));
    }

    List<Plugins.Rejection> rejections() {
        return handled.values().stream()
                .flatMap(jar ->
                        Stream.ofNullable(jar.rejection()).map(reason -> new Plugins.Rejection(jar.name(), reason)))
                .toList();
    }
}
