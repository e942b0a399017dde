package org.polymine.metadata.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.apache.derby.jdbc.BasicEmbeddedDataSource40;

/** An embedded Derby database in a folder. */
public final class Derby {
    private static final String SHUT_DOWN = "08006";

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
        return source(folder);
    }

    public static void shutDown(Path folder) throws SQLException {
        BasicEmbeddedDataSource40 source = source(folder);
        source.setShutdownDatabase("shutdown");
        try {
            source.getConnection().close();
        } catch (SQLException outcome) {
            // Derby reports success by this exception.
            if (!SHUT_DOWN.equals(outcome.getSQLState())) {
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
