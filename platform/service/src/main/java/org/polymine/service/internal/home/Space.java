package org.polymine.service.internal.home;

import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.metadata.project.SavedProject;
import org.polymine.metadata.run.Run;
import org.polymine.service.config.Sizes;

/** Measures the files of projects' tables and results, and holds each project to its quota. */
public final class Space {
    /** A table's file never changes, and nor do the results of a run that has succeeded. */
    private final Map<Long, Map<Path, Long>> sizesByProject = new ConcurrentHashMap<>();

    /** {@code arriving} names files in the warehouse that no version lists yet. */
    public long used(Storage project, Set<String> arriving) {
        Folders folders = project.folders();
        Set<Path> settled = new HashSet<>();
        Set<Path> changing = new HashSet<>();
        arriving.forEach(file -> settled.add(folders.warehouse().resolve(file)));
        project.metadata().run(metadata -> {
            metadata.tables()
                    .ownFileNames()
                    .forEach(file -> settled.add(folders.warehouse().resolve(file)));
            metadata.runs().numbers(Run.State.SUCCEEDED).forEach(run -> settled.add(folders.results(run)));
            Stream.of(Run.State.RUNNING, Run.State.FAILED)
                    .flatMap(state -> metadata.runs().numbers(state).stream())
                    .forEach(run -> changing.add(folders.results(run)));
        });
        Map<Path, Long> sizes =
                sizesByProject.computeIfAbsent(project.metadata().project(), first -> new ConcurrentHashMap<>());
        sizes.keySet().retainAll(settled);
        return settled.stream()
                        .mapToLong(path -> sizes.computeIfAbsent(path, unseen -> sizeOf(path.toFile())))
                        .sum()
                + changing.stream().mapToLong(path -> sizeOf(path.toFile())).sum();
    }

    /** Costs nothing where there is no quota. */
    public void requireWithinQuota(Storage project, Set<String> arriving) {
        SavedProject saved =
                project.metadata().call(metadata -> metadata.projects().current());
        Long most = saved.mostBytes();
        long needed = most == null ? 0 : used(project, arriving);
        if (most != null && needed > most) {
            throw new RefusedException("The project '" + saved.name() + "' needs " + Sizes.spell(needed)
                    + " for this, and its quota is " + Sizes.spell(most)
                    + ". Delete old table versions or results, or have an administrator raise the quota.");
        }
    }

    /** Through {@link File}, to which a file that goes meanwhile is empty and no failure. */
    public static long sizeOf(File fileOrFolder) {
        File[] entries = fileOrFolder.listFiles();
        return entries == null
                ? fileOrFolder.length()
                : Stream.of(entries).mapToLong(Space::sizeOf).sum();
    }
}
