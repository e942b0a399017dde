package org.polymine.metadata;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.metadata.internal.Derby;
import org.polymine.metadata.internal.Migrations;
import org.polymine.metadata.plugin.PluginRepository;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.RunFilter;
import org.polymine.metadata.run.WaitingRun;
import org.polymine.metadata.table.TableContent;
import org.polymine.metadata.table.TableVersion;
import org.polymine.metadata.task.TaskRevision;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MetadataStoreTest {
    private static final String HASH = "a".repeat(64);

    private Path folder;
    private MetadataStore store;

    @BeforeAll
    void open(@TempDir Path home) throws IOException {
        folder = home.resolve("a home, ü").resolve("metadata");
        Files.createDirectories(folder.getParent());
        store = MetadataStore.open(folder).in(Metadata.FIRST_PROJECT);
    }

    @AfterAll
    void close() throws IOException {
        store.close();
    }

    private void restart() throws IOException {
        store.close();
        store = MetadataStore.open(folder).in(Metadata.FIRST_PROJECT);
    }

    private static TableContent content(String... files) {
        return new TableContent(
                List.of(
                        new TableContent.FieldEntry("商品", "NOMINAL", "INPUT", "x".repeat(100_000)),
                        new TableContent.FieldEntry("a", "WHOLE", "ID", "[]")),
                Stream.of(files)
                        .map(name -> new TableContent.FileEntry(name, HASH, 5))
                        .toList());
    }

    @Test
    void tablesKeepTheirVersionsThroughARestart() throws IOException {
        TableVersion first =
                store.call(metadata -> metadata.tables().addVersion("Sales", content("z"), "z.csv", "[]", "admin"));
        TableVersion second = store.call(
                metadata -> metadata.tables().addVersion("SALES", content("z", "b"), "b.csv", "[]", "admin"));
        restart();
        assertThat(second)
                .extracting(TableVersion::table, TableVersion::version, TableVersion::rows)
                .containsExactly("Sales", 2, 10L);
        store.run(metadata -> {
            assertThat(metadata.tables().versions("sales")).containsExactly(second, first);
            assertThat(metadata.tables().latest()).contains(second).doesNotContain(first);
            assertThat(metadata.tables().content(second)).isEqualTo(content("z", "b"));
            assertThat(metadata.tables().fileNames()).contains("z", "b");
        });
    }

    @Test
    void aFailedTransactionLeavesNothing() {
        assertThatThrownBy(() -> store.run(metadata -> {
                    metadata.tables().addVersion("doomed", content("doomed"), "", "[]", "admin");
                    throw new IllegalStateException("stop");
                }))
                .hasMessage("stop");
        store.run(metadata -> {
            assertThat(metadata.tables().latest("doomed")).isEmpty();
            assertThat(metadata.tables().fileNames()).doesNotContain("doomed");
        });
    }

    @Test
    void theQueueAndItsLineageSurviveARestart() throws IOException {
        List<TaskRevision.StepEntry> steps = List.of(
                new TaskRevision.StepEntry("d", "source", "t", List.of()),
                new TaskRevision.StepEntry("a", "apply", "m", List.of("m", "d")));
        TaskRevision task =
                store.call(metadata -> metadata.tasks().addRevision("churn", "", "name: churn\r\n", steps, "admin"));
        List<Run> runs = Stream.generate(() -> store.call(metadata -> metadata.runs()
                        .queue(
                                task,
                                Run.Purpose.REAL,
                                null,
                                new Run.Terms(0, null, null, false, null),
                                "{}",
                                "[]",
                                "1",
                                "admin")))
                .limit(3)
                .toList();
        TableVersion published = store.call(metadata -> {
            metadata.runs().end(metadata.runs().start(runs.get(0), "2", "17"), Run.State.SUCCEEDED, "[1]", null);
            metadata.results().add(runs.get(0), "a", "apply", "c45", "step-1", "{}");
            TableVersion version = metadata.tables().addVersion("scores", content("s"), "run", "[]", "admin");
            metadata.link(runs.get(0).id(), version.id(), "out");
            return version;
        });
        restart();
        store.run(metadata -> {
            assertThat(metadata.tasks().latest("CHURN").orElseThrow().steps()).isEqualTo(steps);
            assertThat(metadata.runs().waiting(0))
                    .extracting(WaitingRun::number)
                    .containsExactlyInAnyOrder(2L, 3L);
            assertThat(metadata.runs().waiting(2)).containsExactly(new WaitingRun(3, "admin", 1, "churn", 0, false));
            assertThat(metadata.runs().find(3)).contains(runs.get(2));
            assertThat(metadata.runs().page(new RunFilter("Churn", Set.of(), null, null, null, null), 1, 5))
                    .extracting(Run::number, Run::platformVersion)
                    .containsExactly(tuple(2L, "1"), tuple(1L, "2"));
            Instant queued = runs.get(0).queued();
            assertThat(metadata.runs()
                            .count(new RunFilter("churn", Set.of(Run.State.QUEUED), "ADMIN", null, queued, null)))
                    .isEqualTo(2);
            assertThat(metadata.runs().count(new RunFilter(null, Set.of(), null, null, null, queued)))
                    .isZero();
            assertThat(metadata.runs().count(new RunFilter(null, Set.of(), null, "nightly", null, null)))
                    .isZero();
            assertThat(metadata.runs().page(new RunFilter(null, Set.of(), null, null, null, null), 0, 0))
                    .isEmpty();
            assertThat(metadata.tables().publishedBy(runs.get(0).id())).isEqualTo(Map.of("out", published));
            assertThat(metadata.results().page(0, 5))
                    .hasSize(1)
                    .isEqualTo(metadata.results().of(1));
        });
    }

    @Test
    void pluginVersionsStandSideBySide() {
        store.run(metadata -> {
            PluginRepository plugins = metadata.plugins();
            PluginVersion old = plugins.add("tree", new PluginVersion.Jar(HASH, "1", null, null, true, "{}"), "admin");
            PluginVersion newer = plugins.add(
                    "tree", new PluginVersion.Jar("b".repeat(64), "2", "A team", "MIT", false, "{}"), "admin");
            plugins.promote(newer);
            plugins.promote(old);
            assertThat(plugins.installed("tree"))
                    .extracting(PluginVersion::jar, PluginVersion::promotion)
                    .containsExactly(tuple(newer.jar(), 1L), tuple(old.jar(), 2L));
            plugins.remove(old);
            assertThat(plugins.installed()).extracting(PluginVersion::version).containsExactly("2");
            assertThat(plugins.find(HASH).orElseThrow().removed()).isTrue();
        });
    }

    @Test
    void everyMigrationScriptIsListed() throws IOException {
        try (Stream<Path> scripts = Files.list(Path.of("src/main/resources/org/polymine/metadata/migration"))) {
            assertThat(scripts.map(script -> script.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(Migrations.SCRIPTS);
        }
    }

    @Test
    void aDamagedPageIsNamedButNotShown(@TempDir Path home) throws IOException {
        Path damaged = home.resolve("metadata");
        MetadataStore.open(damaged).close();
        // The first project's name, which opening does not read.
        replaceInPages(damaged, "\7default", "\7defaulz");
        try (MetadataStore opened = MetadataStore.open(damaged)) {
            assertThatThrownBy(() -> opened.run(metadata -> readNames(damaged)))
                    .hasRootCauseMessage(
                            "a page of the metadata's database is damaged. Restore a backup into an empty folder.");
            assertThat(opened.faults()).isNotEmpty().noneMatch(fault -> fault.contains("dump"));
        }
        replaceInPages(damaged, "flyway_schema", "flyway_schemz");
        assertThatThrownBy(() -> MetadataStore.open(damaged))
                .hasMessageContaining("is damaged")
                .hasNoCause();
    }

    /** Not through EclipseLink, which would wait and try again. */
    private static void readNames(Path database) {
        try (Connection connection = Derby.open(database).getConnection();
                Statement statement = connection.createStatement();
                ResultSet names = statement.executeQuery("SELECT * FROM metadata_object")) {
            names.next();
        } catch (IOException | SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static void replaceInPages(Path database, String old, String now) throws IOException {
        try (Stream<Path> files = Files.list(database.resolve("seg0"))) {
            for (Path file : files.toList()) {
                Files.writeString(file, Files.readString(file, ISO_8859_1).replace(old, now), ISO_8859_1);
            }
        }
    }

    @Test
    void refusesTheDatabaseOfANewerVersion(@TempDir Path home) throws IOException, SQLException {
        Path newer = home.resolve("metadata");
        MetadataStore.open(newer).close();
        try (Connection connection = Derby.open(newer).getConnection();
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("UPDATE \"flyway_schema_history\" SET \"version\" = '999'");
        }
        assertThatThrownBy(() -> MetadataStore.open(newer)).hasMessageContaining("newer Polymine");
    }
}
