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
import org.polymine.warehouse.store.NewRows;
import org.polymine.warehouse.store.PeriodRows;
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
            // A project is empty, and so can be deleted, while its first import is under way.
            if (metadata.projects().isDeleted()) {
                throw new RefusedException("The project has been deleted meanwhile, so nothing was loaded.");
            }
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

    /**
     * Rows to load, whose files may be taken out of their folder.
     *
     * @param whole whether they are all that their source has, and not perhaps only its latest
     */
    public record Rows(Path folder, StoredTable table, boolean whole, List<String> notes) {}

    /** {@code roles} go over the table's own. */
    public Version prepare(Rows rows, String table, Load load, Map<String, Role> roles) throws IOException {
        Optional<TableVersion> latest =
                storage.metadata().call(metadata -> metadata.tables().latest(table));
        Optional<StoredTable> before =
                latest.map(version -> storage.metadata().call(metadata -> StoredTables.load(metadata, version)));
        Path warehouse = storage.folders().warehouse();
        boolean appends = load.mode() == Load.Mode.APPEND && before.isPresent();
        Schema schema = Roles.assign(rows.table().schema(), roles);
        List<String> notes = new ArrayList<>(rows.notes());
        tables.add(table);
        if (appends) {
            storage.warehouse().verify(warehouse, before.get());
        }
        if (load.watermark() != null) {
            NewRows.requireWatermark(storage.warehouse(), rows.folder(), rows.table(), load.watermark());
        }
        Optional<PeriodRows> period = Optional.ofNullable(load.period())
                .map(given -> new PeriodRows(storage.warehouse(), given.column(), given.value()));
        period.ifPresent(own -> own.requireAll(rows.folder(), rows.table()));
        if (before.isPresent() && !load.allowChanges()) {
            Increment increment =
                    new Increment(storage.warehouse(), rows.folder(), rows.table(), warehouse, before.get());
            refuseChanges(table, increment.differences(), appends);
            if (period.isPresent()) {
                return version(table, latest.get(), replacing(period.get(), rows, before.get(), notes), roles, notes);
            } else if (appends) {
                StoredTable longer = increment.append(load.watermark(), rows.whole(), notes::add);
                longer.files().forEach(file -> files.add(file.name()));
                growth(latest.get(), longer.rows(), load).ifPresent(notes::add);
                return version(table, latest.get(), longer, roles, notes);
            }
            schema = increment.schemaAsReplacement();
        }
        for (DataFile file : rows.table().files()) {
            files.add(file.name());
            DurableFiles.move(rows.folder().resolve(file.name()), warehouse.resolve(file.name()));
        }
        return version(table, null, new StoredTable(schema, rows.table().files()), roles, notes);
    }

    private StoredTable replacing(PeriodRows period, Rows rows, StoredTable before, List<String> notes)
            throws IOException {
        Path warehouse = storage.folders().warehouse();
        StoredTable others = period.removeFrom(warehouse, before, file -> files.add(file.name()));
        if (others.rows() < before.rows()) {
            notes.add("Replaced the " + Cells.count(before.rows() - others.rows(), "row") + " of " + period.column()
                    + " " + period.value() + ".");
        }
        StoredTable replaced = new Increment(storage.warehouse(), rows.folder(), rows.table(), warehouse, others)
                .append(null, false, notes::add);
        replaced.files().forEach(file -> files.add(file.name()));
        return replaced;
    }

    private static Optional<String> growth(TableVersion before, long rows, Load load) {
        return rows == before.rows()
                ? Optional.of(
                        "There are no new rows, so " + before.table() + " stays at version " + before.version() + ".")
                : Optional.ofNullable(load.watermark())
                        .map(column -> "Took " + Cells.count(rows - before.rows(), "new row") + " by the watermark '"
                                + column + "'.");
    }

    private Version version(
            String table, @Nullable TableVersion base, StoredTable rows, Map<String, Role> roles, List<String> notes) {
        storage.disk().reserve().requireRoomFor(0);
        storage.space().requireWithinQuota(storage, files);
        Schema schema = Roles.assign(withDefaultRoles(table, rows.schema(), notes::add), roles);
        return new Version(
                table,
                base,
                new StoredTable(schema, rows.files()),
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
