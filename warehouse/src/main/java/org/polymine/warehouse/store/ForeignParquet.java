package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Dataset;
import org.polymine.api.Field;

/** Parquet files with users' own column names, which come from and go to other programs. */
public final class ForeignParquet {
    private ForeignParquet() {}

    /** Takes what it needs from a file's rows. */
    public interface Reading<T> {
        T from(ResultSet rows) throws SQLException;
    }

    public static <T> T read(Path file, Reading<T> reading) throws SQLException {
        try (Database database = new Database(Path.of(System.getProperty("java.io.tmpdir")));
                Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("SET TimeZone = 'UTC'");
            try (ResultSet rows = connection
                    .prepareStatement(
                            "SELECT * FROM read_parquet(" + Sql.pattern(file) + ", hive_partitioning = false)")
                    .executeQuery()) {
                return reading.from(rows);
            }
        }
    }

    /** Writes all rows by way of a scratch folder, and leaves the stream open. */
    public static void write(Dataset rows, Warehouse warehouse, Path scratch, OutputStream out) throws IOException {
        Path stored = scratch.resolve(warehouse.write(rows, scratch).name());
        Path named = stored.resolveSibling(stored.getFileName() + ".named");
        List<Field> fields = rows.schema().fields();
        String columns = IntStream.range(0, fields.size())
                .mapToObj(index ->
                        Sql.column(index) + " AS " + Sql.name(fields.get(index).name()))
                .collect(joining(", "));
        try {
            warehouse.execute("COPY (SELECT " + columns + " FROM read_parquet(" + Sql.pattern(stored)
                    + ", hive_partitioning = false)) TO " + Sql.path(named) + " (FORMAT parquet)");
            Files.copy(named, out);
        } finally {
            Files.deleteIfExists(stored);
            Files.deleteIfExists(named);
        }
    }
}
