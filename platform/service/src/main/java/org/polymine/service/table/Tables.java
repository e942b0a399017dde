package org.polymine.service.table;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;

/**
 * Imports and reads tables. A file is first staged as an upload, which can be previewed any number of times.
 *
 * <p>Reading options are those of {@code docs/reading.md}, by name: {@code layout}, {@code encoding},
 * {@code separator}, {@code type.COLUMN} and so on.
 */
public interface Tables {
    long MAX_UPLOAD_BYTES = 8L << 30;

    /** Stages a file until it is imported or discarded, or the server stops. The name's ending tells its format. */
    Upload upload(Caller caller, String fileName, InputStream content);

    /** Reads the whole upload, and stores nothing. */
    Preview preview(Caller caller, Upload upload, Map<String, String> options);

    /** Makes a new version of a table, and discards the upload. A refused import keeps the upload and changes nothing. */
    TableInfo importUpload(Caller caller, Upload upload, ImportRequest request);

    /** The same for a database's table or query, which is streamed. */
    TableInfo importFrom(Caller caller, String connection, String source, ImportRequest request);

    void discard(Caller caller, Upload upload);

    /** Every table at its latest version, by name. */
    List<TableInfo> list(Caller caller);

    /** One version, named as {@code NAME} for the latest or {@code NAME@VERSION}. */
    TableInfo get(Caller caller, String reference);

    /** Newest first. */
    List<TableInfo> versions(Caller caller, String name);

    /** The columns of a version, with their default roles. */
    Schema schema(Caller caller, String reference);

    Table rows(Caller caller, String reference, long offset, int limit);

    /** Writes all rows. The stream is left open. */
    void export(Caller caller, String reference, ExportFormat format, OutputStream out);

    /** Writes all rows into a database's table, or none. The table is created where there is none. */
    void exportTo(Caller caller, String reference, String connection, String table, WriteMode mode);

    /** What becomes of a database's table that exists. {@code CREATE} refuses it. */
    enum WriteMode {
        CREATE,
        APPEND,
        REPLACE
    }
}
