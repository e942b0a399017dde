package org.polymine.service.internal.connection;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.task.Names;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.connection.SavedConnection;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.connection.ConnectionDraft;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.connection.Connections;
import org.polymine.service.internal.catalog.Dependents;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.warehouse.jdbc.RemoteDatabase;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;

/** {@link Connections} in a home's metadata. */
public final class ConnectionService implements Connections {
    private static final int HEAD_ROWS = 100;

    private final Storage storage;
    private final Databases databases;

    public ConnectionService(Storage storage, Databases databases) {
        this.storage = storage;
        this.databases = databases;
    }

    @Override
    public List<ConnectionInfo> list(Caller caller) {
        return storage.metadata().call(metadata -> metadata.connections().all()).stream()
                .map(ConnectionService::describe)
                .toList();
    }

    @Override
    public ConnectionInfo get(Caller caller, String name) {
        return describe(storage.metadata().call(metadata -> Databases.find(metadata, name)));
    }

    @Override
    public ConnectionInfo save(Caller caller, ConnectionDraft draft) {
        storage.metadata().run(metadata -> metadata.connections().save(encrypted(metadata, draft), caller.name()));
        storage.changes().announce(Polymine.Topic.CONNECTIONS);
        return get(caller, draft.name().strip());
    }

    private SavedConnection encrypted(Metadata metadata, ConnectionDraft draft) {
        Optional<SavedConnection> stored = metadata.connections()
                .find(Names.word("connection", draft.name().strip()));
        SavedConnection encrypted = databases.encrypted(draft, stored);
        if (draft.password() == null
                && encrypted.sealedPassword() == null
                && stored.map(SavedConnection::sealedPassword).isPresent()) {
            throw new RefusedException("The stored password is for another address or user. Enter the password again.");
        }
        return encrypted;
    }

    @Override
    public void delete(Caller caller, String name) {
        storage.metadata().run(metadata -> {
            SavedConnection connection = Databases.find(metadata, name);
            Dependents.refuseAny(
                    "The connection '" + connection.name() + "'",
                    Dependents.ofConnection(metadata, name),
                    "Change or delete those first.");
            metadata.connections().delete(connection);
        });
        storage.changes().announce(Polymine.Topic.CONNECTIONS);
    }

    @Override
    public String test(Caller caller, String name) {
        return databases.read(name, RemoteDatabase::product);
    }

    @Override
    public String testDraft(Caller caller, ConnectionDraft draft) {
        SavedConnection connection = storage.metadata().call(metadata -> encrypted(metadata, draft));
        return databases.read(connection, RemoteDatabase::product);
    }

    @Override
    public List<RemoteTableInfo> tables(Caller caller, String name) {
        return databases.read(name, RemoteDatabase::tables).stream()
                .map(table -> new RemoteTableInfo(table.reference(), table.view()))
                .toList();
    }

    @Override
    public Table head(Caller caller, String name, String source) {
        Path spool = storage.folders().newScratchPath();
        try {
            return databases.read(
                    name,
                    database -> database.read(
                            source,
                            null,
                            HEAD_ROWS,
                            rows -> SourceFile.fetch(rows, spool, "The source", ReadOptions.DEFAULT)
                                    .load()));
        } finally {
            Folders.delete(spool);
        }
    }

    @Override
    public List<DriverInfo> drivers(Caller caller) {
        return databases.drivers().list();
    }

    @Override
    public DriverInfo addDriver(Caller caller, String fileName, InputStream jar) {
        DriverInfo added = databases.drivers().add(fileName, jar, caller.name());
        storage.changes().announce(Polymine.Topic.CONNECTIONS);
        return added;
    }

    @Override
    public void removeDriver(Caller caller, String className) {
        databases.drivers().remove(className);
        storage.changes().announce(Polymine.Topic.CONNECTIONS);
    }

    private static ConnectionInfo describe(SavedConnection saved) {
        return new ConnectionInfo(
                saved.name(),
                saved.description(),
                saved.url(),
                saved.user(),
                saved.sealedPassword() != null,
                saved.writable());
    }
}
