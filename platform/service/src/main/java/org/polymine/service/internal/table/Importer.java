package org.polymine.service.internal.table;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.task.Load;
import org.polymine.engine.task.Names;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.Errand;
import org.polymine.service.internal.load.Fetched;
import org.polymine.service.internal.load.Fetcher;
import org.polymine.service.internal.load.Loading;
import org.polymine.service.internal.load.Transfers;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;

/** Makes a file, or a database's rows, the next version of a table. */
record Importer(Storage storage, Transfers transfers, Caller caller, ImportRequest request) {
    TableInfo fromFile(Path file, String fileName) {
        return take(
                transfers.fetcher().fromFile(file, fileName, request.options(), request.roles(), destination()),
                null,
                fileName);
    }

    TableInfo fromDatabase(String connection, String source) {
        return take(
                transfers.fetcher().fromDatabase(connection, source, request.options(), destination(), 0, new Errand()),
                connection,
                source);
    }

    private Load load() {
        return new Load(
                request.append() || request.watermark() != null ? Load.Mode.APPEND : Load.Mode.REPLACE,
                request.watermark(),
                request.allowChanges());
    }

    private Optional<Fetcher.Destination> destination() {
        return storage.metadata().call(metadata -> {
            if (request.append() && request.watermark() == null) {
                // A mistyped name must not start a new table.
                StoredTables.find(metadata, Names.table(request.table()));
            }
            return Fetcher.Destination.of(metadata, Names.table(request.table()), load());
        });
    }

    private TableInfo take(Fetched fetched, @Nullable String connection, String source) {
        try (Loading loading = new Loading(storage, transfers.retention())) {
            Loading.Version prepared = loading.prepare(
                    new Loading.Rows(fetched.folder(), fetched.table(), connection != null, fetched.notes()),
                    request.table(),
                    load(),
                    request.roles());
            if (prepared.addsNothing()) {
                return StoredTables.describe(requireNonNull(prepared.base()), prepared.notes());
            }
            return StoredTables.describe(storage.metadata().call(metadata -> {
                long origin = Fetcher.record(metadata, connection, source, fetched.settings(), caller.name());
                TableVersion version = prepared.record(metadata, Fetcher.origin(connection, source), caller.name());
                metadata.link(origin, version.id(), null);
                return version;
            }));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            Folders.delete(fetched.folder());
        }
    }
}
