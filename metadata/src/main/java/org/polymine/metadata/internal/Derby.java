package org.polymine.metadata.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import javax.sql.DataSource;
import org.apache.derby.jdbc.BasicEmbeddedDataSource40;

/** An embedded Derby database in a folder. */
public final class Derby {
    private static final String SHUT_DOWN = "08006";

    /** It has shut itself down already. */
    private static final String NOT_BOOTED = "XJ004";

    private Derby() {}

    /** Boots the database, or first creates it under another name, so that a crash leaves no half-made one. */
    public static DataSource open(Path folder) throws IOException, SQLException {
        if (!Files.exists(folder)) {
            Path draft = Files.createTempDirectory(requireNonNull(folder.getParent()), "new-metadata")
                    .resolve("database");
            BasicEmbeddedDataSource40 creator = source(draft);
            creator.setCreateDatabase("create");
            creator.getConnection().close();
            Migrations.apply(source(draft));
            shutDown(draft);
            Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
            Files.delete(requireNonNull(draft.getParent()));
        }
        return new WritableSource(folder);
    }

    /**
     * Derby shuts down when a write fails, and the next connection boots it again. On a disk that is still full it then
     * comes up read-only, and would stay so.
     */
    private static final class WritableSource extends BasicEmbeddedDataSource40 {
        private static final long serialVersionUID = 1;

        WritableSource(Path folder) {
            setDatabaseName(folder.toAbsolutePath().toString());
        }

        @Override
        public Connection getConnection() throws SQLException {
            Connection connection = super.getConnection();
            if (connection.isReadOnly()) {
                connection.close();
                shutDown(Path.of(getDatabaseName()));
                throw new SQLException("it cannot be written. Its disk is full, or this user may not write there.");
            }
            return connection;
        }
    }

    public static void backUp(Path folder, Path parent) throws SQLException {
        try (Connection connection = source(folder).getConnection();
                PreparedStatement backup = connection.prepareStatement("CALL SYSCS_UTIL.SYSCS_BACKUP_DATABASE(?)")) {
            backup.setString(1, parent.toAbsolutePath().toString());
            backup.execute();
        }
    }

    /** It takes a turn for each table, since the check locks it. */
    public static List<String> faults(Path folder, Lock turn) throws SQLException {
        List<String> faults = new ArrayList<>();
        for (String table : tablesOf(folder)) {
            turn.lock();
            try (Connection connection = source(folder).getConnection();
                    PreparedStatement check =
                            connection.prepareStatement("VALUES SYSCS_UTIL.SYSCS_CHECK_TABLE('APP', ?)")) {
                check.setString(1, table);
                try (ResultSet verdict = check.executeQuery()) {
                    verdict.next();
                }
            } catch (SQLException fault) {
                faults.add(table + ": " + DamagedPage.withoutDump(String.valueOf(fault.getMessage())));
            } finally {
                turn.unlock();
            }
        }
        return faults;
    }

    private static List<String> tablesOf(Path folder) throws SQLException {
        List<String> tables = new ArrayList<>();
        try (Connection connection = source(folder).getConnection();
                ResultSet found = connection.getMetaData().getTables(null, "APP", null, new String[] {"TABLE"})) {
            while (found.next()) {
                tables.add(found.getString("TABLE_NAME"));
            }
        }
        return tables;
    }

    public static void shutDown(Path folder) throws SQLException {
        BasicEmbeddedDataSource40 source = source(folder);
        source.setShutdownDatabase("shutdown");
        try {
            source.getConnection().close();
        } catch (SQLException outcome) {
            // Derby reports success by this exception.
            if (!SHUT_DOWN.equals(outcome.getSQLState()) && !NOT_BOOTED.equals(outcome.getSQLState())) {
                throw outcome;
            }
        }
    }

    private static BasicEmbeddedDataSource40 source(Path folder) {
        BasicEmbeddedDataSource40 source = new BasicEmbeddedDataSource40();
        source.setDatabaseName(folder.toAbsolutePath().toString());
        return source;
    }
}
