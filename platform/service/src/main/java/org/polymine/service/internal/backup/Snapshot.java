package org.polymine.service.internal.backup;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Orphans;
import org.polymine.service.internal.home.Space;
import org.polymine.service.internal.home.Storage;

/**
 * A home at one moment, in the scratch folder. Stored files never change, so a hard link keeps each from being lost to a
 * deletion, at no cost in space. They are deleted only after the transaction that unlists them; so all that the metadata
 * lists is there while transactions wait, which they do only for the metadata's own copy and the newest links.
 */
final class Snapshot implements AutoCloseable {
    private final Storage storage;
    private final Folders home;
    private final Path root;
    private final Set<String> linked = new HashSet<>();
    private final Set<Path> others = new TreeSet<>();

    Snapshot(Storage storage) {
        this.storage = storage;
        this.home = storage.folders();
        this.root = home.newScratchPath();
    }

    Path root() {
        return root;
    }

    private record Listed(List<Holding> holdings, long lastRun) {}

    /** Returns all that it holds. {@code named} are further files of the home. */
    List<Holding> take(List<Path> named) throws IOException {
        storage.disk()
                .reserve()
                .requireRoomFor(Space.sizeOf(home.metadata().toFile())
                        + Space.sizeOf(home.deploy().toFile()));
        Files.createDirectory(root);
        // First, so that the record is never ahead of the metadata: a start makes up for one that is behind.
        copy(Stream.of(List.of(home.deployRecord()), within(home.deploy()))
                .flatMap(List::stream)
                .toList());
        storage.metadata().call(Holding::listedIn).forEach(this::link);
        Listed listed = storage.metadata().copyInto(root, metadata -> {
            List<Holding> holdings = Holding.listedIn(metadata);
            holdings.forEach(this::link);
            return new Listed(holdings, metadata.runs().lastNumber());
        });
        try (Stream<Path> files = Files.walk(inSnapshot(home.metadata()))) {
            files.filter(Files::isRegularFile).forEach(others::add);
        }
        copy(Stream.of(
                        List.of(home.secretKey(), home.home().resolve(Configuration.FILE)),
                        named,
                        within(home.templates()))
                .flatMap(List::stream)
                .toList());
        for (Path log : within(home.logs())) {
            if (Orphans.runOf(log) <= listed.lastRun() && link(log)) {
                others.add(inSnapshot(log));
            }
        }
        return Stream.concat(
                        others.stream().map(file -> Holding.file("", "home", root.relativize(file), null)),
                        listed.holdings().stream())
                .toList();
    }

    private static List<Path> within(Path folder) throws IOException {
        return Files.isDirectory(folder) ? Folders.list(folder) : List.of();
    }

    private Path inSnapshot(Path file) {
        return root.resolve(home.home().relativize(file));
    }

    /** For the files that people edit in place. */
    private void copy(List<Path> files) throws IOException {
        for (Path file : files) {
            Path copy = inSnapshot(file);
            if (Files.isRegularFile(file) && others.add(copy)) {
                try {
                    Files.createDirectories(requireNonNull(copy.getParent()));
                    Files.copy(file, copy);
                    Files.setLastModifiedTime(copy, Files.getLastModifiedTime(file));
                } catch (NoSuchFileException deletedMeanwhile) {
                    others.remove(copy);
                }
            }
        }
    }

    private void link(Holding holding) {
        Path source = home.home().resolve(holding.path());
        if (!linked.contains(holding.path())) {
            File[] parts = holding.isResult() ? source.toFile().listFiles() : new File[] {source.toFile()};
            if (parts != null && Stream.of(parts).allMatch(part -> link(part.toPath()))) {
                linked.add(holding.path());
            }
        }
    }

    /** False where the file has gone. If it is still listed at the end, it is reported as missing. */
    private boolean link(Path file) {
        Path link = inSnapshot(file);
        try {
            Files.createDirectories(requireNonNull(link.getParent()));
            Files.deleteIfExists(link);
            Files.createLink(link, file);
            return true;
        } catch (NoSuchFileException gone) {
            return false;
        } catch (IOException failure) {
            throw new RefusedException(
                    "The backup cannot make a hard link in the home's scratch folder: " + failure
                            + ". The home must lie on one file system that has them.",
                    failure);
        }
    }

    @Override
    public void close() {
        Folders.delete(root);
    }
}
