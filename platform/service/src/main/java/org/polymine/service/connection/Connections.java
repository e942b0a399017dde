package org.polymine.service.connection;

import java.io.InputStream;
import java.util.List;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Administrators set connections up and add drivers. A project's analysts may read through its own. */
public interface Connections {
    long MAX_DRIVER_BYTES = 512L << 20;

    /** By name. */
    @Needs(Right.ANALYST)
    List<ConnectionInfo> list(Caller caller);

    @Needs(Right.ANALYST)
    ConnectionInfo get(Caller caller, String name);

    /** Adds a connection, or changes the one of that name. */
    @Needs(Right.ADMINISTRATOR)
    @Audited("connection.save")
    ConnectionInfo save(Caller caller, @Noted ConnectionDraft draft);

    /** Refuses one that a task uses. */
    @Needs(Right.ADMINISTRATOR)
    @Audited("connection.delete")
    void delete(Caller caller, @Noted String name);

    /** Connects, and returns the database's product and version. */
    @Needs(Right.ANALYST)
    String test(Caller caller, String name);

    /** The same for a connection that is not saved yet. */
    @Needs(Right.ADMINISTRATOR)
    @Audited("connection.test")
    String testDraft(Caller caller, @Noted ConnectionDraft draft);

    @Needs(Right.ANALYST)
    List<RemoteTableInfo> tables(Caller caller, String name);

    /** The first rows of a table or a query. */
    @Needs(Right.ANALYST)
    @Audited("connection.read")
    Table head(Caller caller, @Noted String name, @Noted String source);

    /** In the order in which they are offered an address. */
    @Needs(Right.ANALYST)
    List<DriverInfo> drivers(Caller caller);

    /** Usable at once. It takes the place of an added driver of the same class. */
    @Needs(Right.ADMINISTRATOR)
    @Audited(value = "driver.add", wholeHome = true)
    DriverInfo addDriver(Caller caller, @Noted String fileName, InputStream jar);

    @Needs(Right.ADMINISTRATOR)
    @Audited(value = "driver.remove", wholeHome = true)
    void removeDriver(Caller caller, @Noted String className);

    record RemoteTableInfo(String name, boolean view) {}

    record DriverInfo(String className, String version, boolean shipped) {}
}
