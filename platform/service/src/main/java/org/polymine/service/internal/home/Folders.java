package org.polymine.service.internal.home;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.metadata.MetadataStore;
import org.polymine.warehouse.store.DurableFiles;
import org.slf4j.LoggerFactory;

/** Where a home keeps what. */
public record Folders(Path home) {
    public Path metadata() {
        return home.resolve("metadata");
    }

    public Path warehouse() {
        return home.resolve("warehouse");
    }

    public Path pluginStore() {
        return home.resolve("plugin-store");
    }

    public Path deploy() {
        return home.resolve("deploy");
    }

    /** What has been done about each file in the deploy folder. */
    public Path deployRecord() {
        return pluginStore().resolve("deployed.json");
    }

    /** JDBC drivers that an administrator has added, named by SHA-256. */
    public Path drivers() {
        return home.resolve("drivers");
    }

    /** The key to the passwords of connections. */
    public Path secretKey() {
        return home.resolve("secret.key");
    }

    /** For a file or a folder that nothing has made yet. */
    public Path newScratchPath() {
        return scratch().resolve(UUID.randomUUID().toString());
    }

    public Path scratch() {
        return home.resolve("scratch");
    }

    /** The results of a run that succeeded. */
    public Path results(long run) {
        return results().resolve(Long.toString(run));
    }

    Path results() {
        return home.resolve("results");
    }

    Path logs() {
        return home.resolve("run-logs");
    }

    public Path log(long run) {
        return logs().resolve(run + ".log");
    }

    /**
     * Makes the folders, and empties the scratch one. Without metadata it refuses to take over any files that are
     * there: they are someone else's, or all that is left of a home.
     */
    public void prepare() throws IOException {
        if (home.toString().contains(";")) {
            throw new RefusedException("The path of a home cannot hold a semicolon, as " + home + " does.");
        }
        List<Path> owned = List.of(warehouse(), pluginStore(), drivers(), scratch(), results(), logs());
        if (!MetadataStore.isIn(metadata())) {
            for (Path folder :
                    Stream.concat(owned.stream(), Stream.of(metadata())).toList()) {
                if (Files.exists(folder)
                        && (folder.equals(metadata()) || !list(folder).isEmpty())) {
                    throw new RefusedException(
                            home + " has files in '" + folder.getFileName()
                                    + "' but no metadata of Polymine's. Name an empty folder as the home or, if this was one, restore it from a backup.");
                }
            }
        }
        delete(scratch());
        for (Path folder : owned) {
            keepPrivate(Files.createDirectories(folder));
        }
        if (!Files.exists(deploy())) {
            // A home that was copied without this folder has had no jar taken out of it.
            Files.deleteIfExists(deployRecord());
            Files.createDirectories(deploy());
        }
    }

    /** The home itself may be a folder that others can read. */
    static void keepPrivate(Path folder) throws IOException {
        if (DurableFiles.isPosix(folder)) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    public static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    /** Deletes a file or a folder with all that is in it, as far as it can. Links are not followed. */
    public static void delete(Path path) {
        try (Stream<Path> entries = Files.exists(path) ? Files.walk(path) : Stream.empty()) {
            entries.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException failure) {
            LoggerFactory.getLogger(Folders.class).warn("{} could not be removed: {}", path, failure.toString());
        }
    }

    /** Copies a user's file into the scratch folder, and leaves nothing where that fails. */
    public Path receive(InputStream content, String fileName, long maxBytes) {
        Path file = newScratchPath();
        try (OutputStream out = Files.newOutputStream(file)) {
            byte[] buffer = new byte[1 << 16];
            long total = 0;
            for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
                total += read;
                if (total > maxBytes) {
                    throw new IOException("it is larger than the limit of " + (maxBytes >> 20) + " MB");
                }
                out.write(buffer, 0, read);
            }
            return file;
        } catch (IOException | RuntimeException failure) {
            delete(file);
            throw new RefusedException(fileName + " could not be received: " + failure.getMessage() + ".", failure);
        }
    }
}
