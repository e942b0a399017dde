package org.polymine.service.internal.home;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.metadata.MetadataStore;
import org.polymine.warehouse.store.Warehouse;
import org.slf4j.LoggerFactory;

/**
 * Clears away, at a start, the files that the metadata does not list. A crash leaves such files, but so does putting
 * back an older copy of the metadata, and then they are the only copy of newer work. So whole ones are only moved.
 */
public final class Orphans {
    private Orphans() {}

    static void sweep(Folders folders, MetadataStore store) throws IOException {
        Set<String> listed = store.call(metadata -> metadata.tables().fileNames());
        long lastRun = store.call(metadata -> metadata.runs().lastNumber());
        List<Path> orphans = new ArrayList<>();
        for (Path file : Folders.list(folders.warehouse())) {
            if (file.toString().endsWith(Warehouse.PARTIAL)) {
                Files.delete(file);
            } else if (!listed.contains(file.getFileName().toString())) {
                orphans.add(file);
            }
        }
        Stream.concat(Folders.list(folders.results()).stream(), Folders.list(folders.logs()).stream())
                .filter(path -> runOf(path) > lastRun)
                .forEach(orphans::add);
        if (!orphans.isEmpty()) {
            setAside(orphans, folders.home());
        }
    }

    /** Deletes the results that a crash left between their deletion in the metadata and on the disk. */
    public static void finishDeletions(Storage storage) {
        for (long run : storage.metadata().call(metadata -> metadata.files().emptiedRuns())) {
            Folders.delete(storage.folders().results(run));
            Folders.delete(storage.folders().log(run));
        }
    }

    /** Zero for a path that is no run's. */
    public static long runOf(Path resultsOrLog) {
        Matcher number = Pattern.compile("([0-9]{1,18})(\\.log)?")
                .matcher(resultsOrLog.getFileName().toString());
        return number.matches() ? Long.parseLong(number.group(1)) : 0;
    }

    private static void setAside(List<Path> orphans, Path home) throws IOException {
        Path aside = Files.createTempDirectory(
                Files.createDirectories(home.resolve("set-aside")), LocalDate.now(ZoneOffset.UTC) + "-");
        for (Path orphan : orphans) {
            Path target = aside.resolve(home.relativize(orphan));
            Files.createDirectories(requireNonNull(target.getParent()));
            Files.move(orphan, target);
        }
        LoggerFactory.getLogger(Orphans.class)
                .warn(
                        "Files that the metadata does not list were moved to {}. Delete them if nothing is missing.",
                        aside);
    }
}
