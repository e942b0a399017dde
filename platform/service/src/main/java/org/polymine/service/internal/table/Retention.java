package org.polymine.service.internal.table;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.StepResult;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.internal.catalog.Dependents;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.run.RunResults;

/** Removes table versions, and frees the files that no other version lists. */
public final class Retention {
    private final Storage storage;
    private final int keptByDefault;

    /** Of the runs that only loaded the table, the newest {@code loadsKept} may keep their copies of its rows. */
    record Removal(String table, int loadsKept, List<TableVersion> versions, List<Run> runs) {}

    /** Of a table with no setting of its own, the newest {@code keptByDefault} versions stay; 0 is all. */
    public Retention(Storage storage, int keptByDefault) {
        this.storage = storage;
        this.keptByDefault = keptByDefault;
    }

    int keptByDefault() {
        return keptByDefault;
    }

    public void applyToAll() {
        storage.metadata().call(metadata -> metadata.tables().latest()).forEach(table -> apply(table.table()));
    }

    /** Spares what a user has pinned, what a task or a subject names, and what a run needs for its replay. Returns how many went. */
    public int apply(String table) {
        return remove(metadata -> {
            int kept = requireNonNullElse(metadata.tableNotes().of(table).keepVersions(), keptByDefault);
            return new Removal(
                    table,
                    kept == 0 ? Integer.MAX_VALUE : kept,
                    kept == 0
                            ? List.of()
                            : metadata.tables().versions(table).stream()
                                    .skip(kept)
                                    .filter(version -> !version.pinned()
                                            && Dependents.ofVersion(metadata, version)
                                                    .isEmpty())
                                    .toList(),
                    List.of());
        });
    }

    /** In one transaction, removes the chosen versions and the chosen runs' results. Then deletes their files. */
    int remove(Function<Metadata, Removal> choice) {
        Set<String> files = new HashSet<>();
        List<Run> emptied = new ArrayList<>();
        storage.versionsLock().lock();
        try {
            int removed = storage.metadata().call(metadata -> {
                Removal chosen = choice.apply(metadata);
                chosen.runs().forEach(run -> emptied.addAll(RunResults.forget(metadata, run)));
                for (TableVersion version : chosen.versions()) {
                    metadata.tables().content(version).files().forEach(file -> files.add(file.name()));
                    metadata.tables().remove(version);
                    metadata.runs()
                            .maker(version.id())
                            .filter(run -> holdsOnlyCopies(metadata, run))
                            .ifPresent(run -> emptied.addAll(RunResults.forget(metadata, run)));
                }
                if (chosen.loadsKept() < Integer.MAX_VALUE) {
                    metadata.runs().publishing(chosen.table()).stream()
                            .filter(run -> run.purpose() == Run.Purpose.REAL && run.state() == Run.State.SUCCEEDED)
                            .skip(chosen.loadsKept())
                            .filter(run -> !run.resultsDeleted() && holdsOnlyCopies(metadata, run))
                            .forEach(run -> emptied.addAll(RunResults.forget(metadata, run)));
                }
                return chosen.versions().size();
            });
            deleteUnlisted(files);
            emptied.forEach(run -> RunResults.deleteFiles(storage.folders(), run));
            return removed;
        } finally {
            storage.versionsLock().unlock();
        }
    }

    /** A run that only loaded rows keeps a copy of them for its replay, which goes with the last version that it made. */
    private static boolean holdsOnlyCopies(Metadata metadata, Run run) {
        List<String> kinds = metadata.results().of(run.number()).stream()
                .map(StepResult::kind)
                .toList();
        return !kinds.isEmpty()
                && Set.of("source", "check", "publish").containsAll(kinds)
                && metadata.tables().publishedBy(run.id()).values().stream().allMatch(TableVersion::removed)
                && RunResults.withRepeats(metadata, run).stream().allMatch(each -> each.ended() != null);
    }

    /** The caller holds the lock on versions. */
    public void deleteUnlisted(Set<String> files) {
        Set<String> listed = files.isEmpty()
                ? Set.of()
                : storage.metadata().call(metadata -> metadata.tables().fileNames());
        files.stream()
                .filter(file -> !listed.contains(file))
                .forEach(file -> Folders.delete(storage.folders().warehouse().resolve(file)));
    }
}
