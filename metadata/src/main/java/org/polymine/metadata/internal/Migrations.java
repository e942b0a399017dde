package org.polymine.metadata.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.output.MigrateResult;
import org.flywaydb.core.api.resource.LoadableResource;
import org.flywaydb.core.internal.resource.classpath.ClassPathResource;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Brings a database's schema up to date with Flyway. */
public final class Migrations implements ResourceProvider {
    private static final String FOLDER = "org/polymine/metadata/migration/";
    /** Listed, because Flyway finds none inside a bundle and still reports success. Version N is the Nth. */
    public static final List<String> SCRIPTS = List.of(
            "V1__objects.sql",
            "V2__versions_and_replays.sql",
            "V3__sources_subjects_and_retention.sql",
            "V4__models.sql",
            "V5__known_rules.sql",
            "V6__queue_archive_and_tokens.sql",
            "V7__schedules_and_alerts.sql",
            "V8__projects_and_audit.sql");

    private Migrations() {}

    /** The schema's version, which is 0 before the first migration. Asking Flyway would add a second to every start. */
    public static int version(DataSource database) throws SQLException {
        try (Connection connection = database.getConnection();
                ResultSet history = connection.getMetaData().getTables(null, null, "flyway_schema_history", null);
                Statement statement = connection.createStatement()) {
            if (!history.next()) {
                return 0;
            }
            try (ResultSet latest = statement.executeQuery(
                    "SELECT MAX(INTEGER(\"version\")) FROM \"flyway_schema_history\" WHERE \"success\"")) {
                return latest.next() ? latest.getInt(1) : 0;
            }
        }
    }

    public static void apply(DataSource database) {
        MigrateResult done = Flyway.configure(Migrations.class.getClassLoader())
                .dataSource(database)
                .loggers("slf4j")
                .resourceProvider(new Migrations())
                .javaMigrationClassProvider(List::of)
                .load()
                .migrate();
        LoggerFactory.getLogger(Migrations.class)
                .info(
                        "Migrated the metadata from schema {} to {}",
                        requireNonNullElse(done.initialSchemaVersion, "0"),
                        done.targetSchemaVersion);
    }

    @Override
    public @Nullable LoadableResource getResource(String name) {
        return SCRIPTS.contains(name)
                ? new ClassPathResource(null, FOLDER + name, Migrations.class.getClassLoader(), UTF_8)
                : null;
    }

    @Override
    public Collection<LoadableResource> getResources(String prefix, String[] suffixes) {
        return SCRIPTS.stream()
                .filter(name ->
                        name.startsWith(prefix) && Arrays.stream(suffixes).anyMatch(name::endsWith))
                .map(name -> requireNonNull(getResource(name)))
                .toList();
    }
}
