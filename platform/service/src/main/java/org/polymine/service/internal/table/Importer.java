package org.polymine.service.internal.table;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.engine.input.CodeColumns;
import org.polymine.engine.input.Roles;
import org.polymine.engine.json.Json;
import org.polymine.engine.task.Names;
import org.polymine.metadata.table.TableContent;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.table.ImportRequest;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;
import org.polymine.warehouse.store.DataFile;
import org.polymine.warehouse.store.StoredTable;

/** Makes a file the next version of a table: first its Parquet file, then the rows that list it. */
final class Importer {
    private final Storage storage;
    /** Appends take turns, since each builds on the version before. */
    private final Object appending = new Object();

    Importer(Storage storage) {
        this.storage = storage;
    }

    TableVersion importFile(Caller caller, Path file, String fileName, ImportRequest request) {
        Names.table(request.table());
        if (request.append()) {
            synchronized (appending) {
                TableVersion base = storage.metadata().call(metadata -> StoredTables.find(metadata, request.table()));
                StoredTable before = storage.metadata().call(metadata -> StoredTables.load(metadata, base));
                SourceFile source =
                        SourceFile.openLike(file, fileName, ReadOptions.of(request.options()), before.schema());
                return store(caller, source, fileName, request, base, before.files());
            }
        }
        return store(
                caller,
                CodeColumns.open(file, fileName, request.options(), CodeColumns.byRole(request.roles())),
                fileName,
                request,
                null,
                List.of());
    }

    private TableVersion store(
            Caller caller,
            SourceFile source,
            String fileName,
            ImportRequest request,
            @Nullable TableVersion base,
            List<DataFile> earlierFiles) {
        Schema schema = Roles.assign(source.schema(), request.roles());
        DataFile added = storage.warehouse().write(source, storage.folders().warehouse());
        TableContent content = StoredTables.content(new StoredTable(
                schema, Stream.concat(earlierFiles.stream(), Stream.of(added)).toList()));
        try {
            return storage.metadata().call(metadata -> {
                if (base != null && !base.equals(StoredTables.find(metadata, request.table()))) {
                    throw new RefusedException("The table '" + base.table()
                            + "' was replaced while the file was being read. Append it again.");
                }
                TableVersion version = metadata.tables()
                        .addVersion(request.table(), content, fileName, Json.write(source.notes()), caller.name());
                metadata.link(
                        metadata.tables().addSource(fileName, Json.write(source.settings()), caller.name()),
                        version.id(),
                        null);
                if (base != null) {
                    metadata.link(base.id(), version.id(), null);
                }
                return version;
            });
        } catch (RefusedException notCommitted) {
            Folders.delete(storage.folders().warehouse().resolve(added.name()));
            throw notCommitted;
        }
    }
}
