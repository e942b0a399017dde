package org.polymine.service.internal.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.engine.input.Roles;
import org.polymine.engine.json.Json;
import org.polymine.engine.table.Cells;
import org.polymine.engine.task.Load;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.Polymine;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.table.Retention;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.warehouse.store.DataFile;
import org.polymine.warehouse.store.DurableFiles;
import org.polymine.warehouse.store.Increment;
import org.polymine.warehouse.store.SchemaChange;
import org.polymine.warehouse.store.StoredTable;
import org.slf4j.LoggerFactory;

/**
 * New versions of tables: first their files, and then, in one transaction, the rows that list them. It has the
 * warehouse to itself until it is closed, since an append builds on the version before.
 */
public final class Loading implements AutoCloseable {
    private final Storage storage;
    private final Retention retention;
    private final List<String> tables = new ArrayList<>();
    private final Set<String> files = new HashSet<>();

    /**
     * A version whose files are in place.
     *
     * @param base the version that it adds to
     */
    public record Version(String table, @Nullable TableVersion base, StoredTable rows, List<String> notes) {
        public boolean addsNothing() {
            return base != null && base.rows() == rows.rows();
        }

        public TableVersion record(Metadata metadata, String origin, String owner) {
            TableVersion version =
                    metadata.tables().addVersion(table, StoredTables.content(rows), origin, Json.write(notes), owner);
            if (base != null) {
                metadata.link(base.id(), version.id(), null);
            }
            return version;
        }
    }

    public Loading(Storage storage, Retention retention) {
        this.storage = storage;
        this.retention = retention;
        storage.versionsLock().lock();
    }

    /** It may take the rows' files out of their folder. {@code roles} go over the table's own. */
    public Version prepare(
            Path folder, StoredTable rows, List<String> readersNotes, String table, Load load, Map<String, Role> roles)
            throws IOException {
        Optional<TableVersion> latest =
                storage.metadata().call(metadata -> metadata.tables().latest(table));
        Optional<StoredTable> before =
                latest.map(version -> storage.metadata().call(metadata -> StoredTables.load(metadata, version)));
        Schema given = Roles.assign(rows.schema(), roles);
        boolean appends = load.mode() == Load.Mode.APPEND && before.isPresent();
        if (load.watermark() != null) {
            new Increment(storage.warehouse(), folder, rows).requireWatermark(load.watermark());
        }
        if (before.isPresent() && !load.allowChanges()) {
            refuseChanges(
                    table,
                    new Increment(storage.warehouse(), folder, rows)
                            .differencesFrom(before.get().schema()),
                    appends);
        }
        tables.add(table);
        List<String> notes = new ArrayList<>(readersNotes);
        Path warehouse = storage.folders().warehouse();
        if (!appends) {
            Schema schema = Roles.assign(withDefaultRoles(table, given, notes::add), roles);
            for (DataFile file : rows.files()) {
                files.add(file.name());
                DurableFiles.move(folder.resolve(file.name()), warehouse.resolve(file.name()));
            }
            return new Version(table, null, new StoredTable(schema, rows.files()), notes);
        }
        StoredTable longer = new Increment(storage.warehouse(), folder, rows)
                .appendTo(warehouse, before.get(), load.watermark(), notes::add);
        longer.files().forEach(file -> files.add(file.name()));
        long added = longer.rows() - before.get().rows();
        if (added == 0) {
            notes.add("There are no new rows, so " + latest.get().table() + " stays at version "
                    + latest.get().version() + ".");
        } else if (load.watermark() != null) {
            notes.add("Took " + Cells.count(added, "new row") + " by the watermark '" + load.watermark() + "'.");
        }
        return new Version(
                table,
                latest.get(),
                new StoredTable(Roles.assign(longer.schema(), roles), longer.files()),
                notes.stream().distinct().toList());
    }

    private static void refuseChanges(String table, List<String> differences, boolean appends) {
        if (!differences.isEmpty()) {
            throw new RefusedException(
                    "The columns differ from those of '" + table + "', so nothing was loaded: "
                            + SchemaChange.listed(differences) + ". "
                            + (appends
                                    ? "An append needs the same columns."
                                    : "To replace it all the same, allow other columns (--allow-changes; in a task, changes: allow)."));
        }
    }

    private Schema withDefaultRoles(String table, Schema schema, Consumer<String> notes) {
        Map<String, Role> chosen = StoredTables.defaultRoles(
                storage.metadata().call(metadata -> metadata.tableNotes().of(table)), schema);
        chosen.forEach((column, role) -> {
            if (schema.field(column).role() != role) {
                notes.accept("'" + column + "' has the role " + role.id() + ", which is its default in this table.");
            }
        });
        return Roles.assign(schema, chosen);
    }

    /** Clears away the files that no version came to list, and the versions that have fallen out of retention. */
    @Override
    public void close() {
        try {
            retention.deleteUnlisted(files);
            tables.forEach(retention::apply);
        } catch (RuntimeException failure) {
            // The versions are committed all the same.
            LoggerFactory.getLogger(Loading.class).warn("Old versions could not be cleared away", failure);
        } finally {
            storage.versionsLock().unlock();
            storage.changes().announce(Polymine.Topic.TABLES);
        }
    }
}
