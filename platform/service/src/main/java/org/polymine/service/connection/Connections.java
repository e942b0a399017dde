package org.polymine.service.connection;

import java.io.InputStream;
import java.util.List;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;

/** Administrators set connections up and add drivers. Everyone may read through them. */
public interface Connections {
    long MAX_DRIVER_BYTES = 512L << 20;

    /** By name. */
    List<ConnectionInfo> list(Caller caller);

    ConnectionInfo get(Caller caller, String name);

    /** Adds a connection, or changes the one of that name. */
    ConnectionInfo save(Caller caller, ConnectionDraft draft);

    /** Refuses one that a task uses. */
    void delete(Caller caller, String name);

    /** Connects, and returns the database's product and version. */
    String test(Caller caller, String name);

    /** The same for a connection that is not saved yet. */
    String testDraft(Caller caller, ConnectionDraft draft);

    List<RemoteTableInfo> tables(Caller caller, String name);

    /** The first rows of a table or a query. */
    Table head(Caller caller, String name, String source);

    /** In the order in which they are offered an address. */
    List<DriverInfo> drivers(Caller caller);

    /** Usable at once. It takes the place of an added driver of the same class. */
    DriverInfo addDriver(Caller caller, String fileName, InputStream jar);

    void removeDriver(Caller caller, String className);

    record RemoteTableInfo(String name, boolean view) {}

    record DriverInfo(String className, String version, boolean shipped) {}
}
