package org.polymine.service.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.engine.input.Roles;
import org.polymine.engine.task.Names;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.table.TableNotes;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.internal.catalog.Dependents;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.Loading;
import org.polymine.service.table.Curation;
import org.polymine.service.table.TableInfo;
import org.polymine.warehouse.store.StoredTable;

/** {@link Curation} of a home's tables. */
public final class CurationService implements Curation {
    private final Storage storage;
    private final Retention retention;

    public CurationService(Storage storage, Retention retention) {
        this.storage = storage;
        this.retention = retention;
    }

    @Override
    public Upkeep upkeep(Caller caller, String table) {
        TableNotes notes = storage.metadata().call(metadata -> notesOf(metadata, table));
        return new Upkeep(
                notes.description(),
                notes.columns().stream()
                        .collect(Collectors.toMap(TableNotes.ColumnNote::name, TableNotes.ColumnNote::description)),
                notes.keepVersions(),
                retention.keptByDefault());
    }

    /** Refuses a version's reference, so that nobody deletes a whole table in the belief that it is one version. */
    private static TableNotes notesOf(Metadata metadata, String table) {
        return metadata.tableNotes()
                .of(StoredTables.find(metadata, Names.table(table)).table());
    }

    @Override
    public TableInfo setRoles(Caller caller, String table, Map<String, Role> roles) {
        return StoredTables.describe(storage.changingVersions(
                metadata -> {
                    TableNotes notes = notesOf(metadata, table);
                    Schema before = StoredTables.load(metadata, StoredTables.find(metadata, table))
                            .schema();
                    Schema after = Roles.assign(before, roles);
                    for (Field field : after.fields()) {
                        // A new target takes that role from the old one, too.
                        if (roles.keySet().stream().anyMatch(field.name()::equalsIgnoreCase)
                                || field.role() != before.field(field.name()).role()) {
                            notes = notes.with(new TableNotes.ColumnNote(
                                    field.name(),
                                    notes.column(field.name()).description(),
                                    field.role().name()));
                        }
                    }
                    metadata.tableNotes().save(notes, caller.name());
                    applyDefaultRoles(metadata, notes, caller);
                    return StoredTables.find(metadata, table);
                },
                Polymine.Topic.TABLES));
    }

    /** Adds a version where the latest has other roles than the notes give. */
    public static void applyDefaultRoles(Metadata metadata, TableNotes notes, Caller caller) {
        metadata.tables().latest(notes.table()).ifPresent(latest -> {
            StoredTable stored = StoredTables.load(metadata, latest);
            Schema schema = Roles.assign(stored.schema(), StoredTables.defaultRoles(notes, stored.schema()));
            if (!schema.equals(stored.schema())) {
                follow(
                        metadata,
                        latest,
                        new StoredTable(schema, stored.files()),
                        "version " + latest.version() + ", with other roles",
                        caller);
            }
        });
    }

    @Override
    public TableInfo restore(Caller caller, String reference) {
        return StoredTables.describe(storage.changingVersions(
                metadata -> {
                    TableVersion old = StoredTables.find(metadata, reference);
                    if (old.equals(StoredTables.find(metadata, old.table()))) {
                        throw new RefusedException("That is the latest version of '" + old.table()
                                + "' already. Name an older one as NAME@VERSION.");
                    }
                    StoredTable rows = StoredTables.load(metadata, old);
                    Schema schema = Roles.assign(
                            rows.schema(),
                            StoredTables.defaultRoles(metadata.tableNotes().of(old.table()), rows.schema()));
                    return follow(
                            metadata,
                            old,
                            new StoredTable(schema, rows.files()),
                            "version " + old.version() + ", restored",
                            caller);
                },
                Polymine.Topic.TABLES));
    }

    private static TableVersion follow(
            Metadata metadata, TableVersion base, StoredTable rows, String origin, Caller caller) {
        return new Loading.Version(base.table(), base, rows, List.of()).record(metadata, origin, caller.name());
    }

    @Override
    public void pin(Caller caller, String reference, boolean pinned) {
        storage.metadata().run(metadata -> metadata.tables().setPinned(StoredTables.find(metadata, reference), pinned));
        storage.changes().announce(Polymine.Topic.TABLES);
    }

    @Override
    public int keep(Caller caller, String table, @Nullable Integer versions) {
        storage.metadata()
                .run(metadata -> metadata.tableNotes()
                        .save(notesOf(metadata, table).withKeepVersions(checkedCount(versions)), caller.name()));
        int removed = retention.apply(table);
        storage.changes().announce(Polymine.Topic.TABLES);
        return removed;
    }

    public static @Nullable Integer checkedCount(@Nullable Integer versions) {
        if (versions != null && versions < 0) {
            throw new RefusedException("The number of versions to keep cannot be negative.");
        }
        return versions;
    }

    @Override
    public List<ObjectRef> dependents(Caller caller, String table) {
        return storage.metadata()
                .call(metadata ->
                        Dependents.ofTable(metadata, notesOf(metadata, table).table()));
    }

    @Override
    public void delete(Caller caller, String table) {
        remove(
                metadata -> {
                    Dependents.refuseAny(
                            "The table '" + table + "'",
                            Dependents.ofTable(
                                    metadata, notesOf(metadata, table).table()),
                            "Delete those first (of a run, its results), or have the project's owner erase the table.");
                    metadata.tables().versions(table).stream()
                            .filter(TableVersion::pinned)
                            .findFirst()
                            .ifPresent(version -> {
                                throw new RefusedException("Version " + version.version() + " of '" + table
                                        + "' is pinned. Unpin it first.");
                            });
                    return List.of();
                },
                table,
                caller);
    }

    @Override
    public List<ObjectRef> erase(Caller caller, String table, boolean withResults) {
        List<Run> touching = new ArrayList<>();
        remove(
                metadata -> {
                    for (TableVersion version :
                            metadata.tables().history(notesOf(metadata, table).table())) {
                        touching.addAll(metadata.runs().using(version.id()));
                    }
                    touching.addAll(metadata.runs().publishing(table));
                    Dependents.refuseAny(
                            "The table '" + table + "'",
                            references(touching.stream().filter(run -> run.ended() == null)),
                            "Wait for that to end, or cancel it.");
                    return withResults ? touching : List.of();
                },
                table,
                caller);
        return storage.metadata()
                .call(metadata -> references(touching.stream()
                        .filter(run -> run.purpose() != Run.Purpose.REHEARSAL
                                && !metadata.results().of(run.number()).isEmpty())));
    }

    /** {@code check} may refuse, and returns the runs whose results go too. */
    private void remove(Function<Metadata, List<Run>> check, String table, Caller caller) {
        List<Run> readers = new ArrayList<>();
        retention.remove(metadata -> {
            List<Run> runs = check.apply(metadata);
            metadata.tables()
                    .history(table)
                    .forEach(version -> readers.addAll(metadata.runs().using(version.id())));
            readers.addAll(metadata.runs().publishing(table));
            metadata.tableNotes().save(TableNotes.none(table), caller.name());
            return new Retention.Removal(table, 0, metadata.tables().versions(table), runs);
        });
        // What a failed run keeps for its retry is listed nowhere, so nobody would know to delete it.
        readers.stream()
                .filter(run -> run.state() == Run.State.FAILED)
                .forEach(run -> Folders.delete(storage.folders().results(run.number())));
        storage.changes().announce(Polymine.Topic.TABLES);
        storage.changes().announce(Polymine.Topic.RUNS);
    }

    private static List<ObjectRef> references(Stream<Run> runs) {
        return runs.map(Run::number)
                .distinct()
                .sorted()
                .map(number -> new ObjectRef(ObjectKind.RUN, number.toString()))
                .toList();
    }
}
