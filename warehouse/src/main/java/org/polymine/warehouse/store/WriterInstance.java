package org.polymine.warehouse.store;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.sql.SQLException;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionBuilder;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;

/**
 * A DuckDB instance that writes one file at a time, from the table function {@code feed}. Starting one takes longer
 * than writing a small file, and a function cannot be registered twice, so the function passes on to each file's feed.
 */
final class WriterInstance implements DuckDBTableFunction<Object, Object, Object>, AutoCloseable {
    private final DuckDBConnection root;
    private volatile @Nullable BatchFeed feed;

    WriterInstance(Database database) throws SQLException {
        this.root = database.connectAlone();
        try (DuckDBTableFunctionBuilder function = DuckDBFunctions.tableFunction()) {
            function.withName("feed").withFunction(this).register(root);
        }
        // The driver lists every function ever registered, for information only.
        DuckDBDriver.clearFunctionsRegistry();
    }

    /** Returns the number of rows written. */
    long write(Dataset data, Path file) throws SQLException {
        BatchFeed rows = new BatchFeed(data.schema());
        feed = rows;
        // A connection of its own, so that the labels which it declares go with it.
        try (DuckDBConnection connection = root.duplicate()) {
            return ParquetWriter.write(connection, rows, data, file);
        } finally {
            feed = null;
        }
    }

    @Override
    public Object bind(DuckDBTableFunctionBindInfo info) {
        return requireNonNull(feed).bind(info);
    }

    @Override
    public Object init(DuckDBTableFunctionInitInfo info) {
        info.setMaxThreads(1);
        return this;
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo info, DuckDBDataChunkWriter chunk) throws InterruptedException {
        return requireNonNull(feed).next(chunk);
    }

    @Override
    public void close() throws SQLException {
        root.close();
    }
}
