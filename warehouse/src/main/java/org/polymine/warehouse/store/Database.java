package org.polymine.warehouse.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Properties;
import java.util.UUID;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** One DuckDB instance that holds no data of its own and starts on first use. */
final class Database implements AutoCloseable {
    private static final long LEAST_MEMORY = 1L << 30;
    private static final long MOST_MEMORY = 4L << 30;

    private final Path scratchFolder;
    private @Nullable DuckDBConnection root;
    private boolean closed;

    Database(Path scratchFolder) {
        this.scratchFolder = scratchFolder;
    }

    /** A connection for one thread, which the caller closes. */
    synchronized DuckDBConnection connect() throws SQLException {
        requireOpen();
        if (root == null) {
            root = start(new Properties());
        }
        return root.duplicate();
    }

    /**
     * A connection to an instance of its own, which works only on the calling thread. A query there may wait for Java
     * code without holding up other queries, and the functions that it registers go when it is closed.
     */
    DuckDBConnection connectAlone() throws SQLException {
        requireOpen();
        Properties settings = new Properties();
        settings.setProperty("threads", "1");
        return start(settings);
    }

    private synchronized void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The warehouse is closed");
        }
    }

    private DuckDBConnection start(Properties settings) throws SQLException {
        try {
            Files.createDirectories(scratchFolder);
        } catch (IOException failure) {
            throw new SQLException("the scratch folder " + scratchFolder + " cannot be made", failure);
        }
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("allow_community_extensions", "false");
        settings.setProperty("jdbc_stream_results", "true");
        // A cached block would hide a file's replacement, and the operating system caches local files anyway.
        settings.setProperty("enable_external_file_cache", "false");
        // DuckDB makes this folder when it first spills, and removes it when it stops.
        Path spill = scratchFolder.toAbsolutePath().resolve("spill-" + UUID.randomUUID());
        settings.setProperty("temp_directory", spill.toString());
        // The default, most of the machine's memory, is too much for one of several workers.
        long memory = Math.max(
                LEAST_MEMORY, Math.min(MOST_MEMORY, Runtime.getRuntime().maxMemory()));
        settings.setProperty("memory_limit", (memory >> 20) + "MiB");
        return (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
    }

    @Override
    public synchronized void close() throws SQLException {
        closed = true;
        if (root != null) {
            root.close();
        }
    }
}
