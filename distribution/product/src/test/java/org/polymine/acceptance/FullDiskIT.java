package org.polymine.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.engine.json.Json;
import org.polymine.service.backup.HomeCheck;
import org.polymine.service.table.TableInfo;
import org.polymine.service.task.TaskInfo;

/** Serves a home on a small file system in memory, and fills it. */
class FullDiskIT {
    private static final String ROWS = "colour,kind\nred,warm\nblue,cool\nred,warm\n";

    private Path disk;

    @BeforeEach
    void mount(@TempDir Path folder) throws Exception {
        Path home = Files.createDirectory(folder.resolve("home"));
        assumeTrue(
                system("mount -t tmpfs -o size=320m,mode=700 tmpfs \"$0\"", home),
                "This user may not mount a file system of its own.");
        disk = home;
    }

    @AfterEach
    void unmount() throws Exception {
        assertThat(disk == null || system("umount -l \"$0\"", disk)).isTrue();
    }

    private static boolean system(String command, Path folder) throws Exception {
        return new ProcessBuilder("sh", "-c", command, folder.toString())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor()
                == 0;
    }

    /** As another program would. */
    private void fillUpTo(long free) throws IOException {
        byte[] piece = new byte[4096];
        try (OutputStream out =
                Files.newOutputStream(disk.resolve("filler"), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            while (disk.toFile().getUsableSpace() > free) {
                out.write(piece);
            }
        } catch (IOException full) {
            assertThat(full).hasMessageContaining("No space left");
        }
    }

    @Test
    void workFailsClearlyAndGoesOnOnceThereIsRoom() throws Exception {
        Product product = new Product(disk.getParent());
        Path jar = new TestPlugin("commonest").build(disk.getParent());
        try (Server server = product.serve()) {
            Rest rest = new Rest(server);
            for (String table : List.of("paint", "spare")) {
                rest.post("tables/" + table + "?file=rows.csv", ROWS);
            }
            rest.saveTask("copy", "rows: {source: paint}, out: {publish: rows, as: copy}");
            rest.saveTask("flood", """
                    rows: {source: paint}, out: {publish: many, as: flood},
                    many: {sql: 'SELECT md5(range::VARCHAR) AS noise FROM rows, range(50000000)', data: rows}""");
            rest.run("copy");

            fillUpTo(36 << 20);
            assertNoRoom(server.call(
                    "POST", "tables/large?file=rows.csv", HttpRequest.BodyPublishers.ofString(ROWS.repeat(500_000))));
            assertThat(rest.failure("flood")).containsPattern("The disk is (too )?full");

            fillUpTo(0);
            assertNoRoom(server.call(
                    "POST", "tables/paint?file=rows.csv&append=true", HttpRequest.BodyPublishers.ofString(ROWS)));
            assertNoRoom(server.call("POST", "plugins?file=a.jar", HttpRequest.BodyPublishers.ofFile(jar)));
            assertNoRoom(server.call("GET", "home/backup"));
            assertThat(rest.failure("copy")).contains("The disk is too full");
            fillUpTo(0);
            rest.delete("tables/spare");

            List<String> saved = saveUntilTheMetadataHasNoRoom(server);
            Files.delete(disk.resolve("filler"));
            assertThat(server.call(
                                    "POST",
                                    "tables/paint?file=rows.csv&append=true",
                                    HttpRequest.BodyPublishers.ofString(ROWS))
                            .statusCode())
                    .as(server::errors)
                    .isEqualTo(200);
            rest.run("copy");
            assertThat(rest.get("tables/copy/export")).isEqualTo(ROWS + ROWS.substring(ROWS.indexOf('\n') + 1));
            assertThat(Json.readList(rest.get("tables"), TableInfo.class))
                    .map(table -> table.name() + "@" + table.version())
                    .containsExactly("copy@2", "paint@2");
            assertThat(Json.readList(rest.get("tasks"), TaskInfo.class))
                    .map(TaskInfo::name)
                    .filteredOn(name -> name.startsWith("long"))
                    .containsExactlyInAnyOrderElementsOf(saved);
            assertThat(Json.read(rest.get("home/check"), HomeCheck.class).damage())
                    .isEmpty();
        }
    }

    /** The other program takes all that is given up, so that Derby itself fails, and has to start again with no room even for its lock. */
    private List<String> saveUntilTheMetadataHasNoRoom(Server server) throws Exception {
        List<String> saved = new ArrayList<>();
        for (int refused = 0; refused < 3; ) {
            fillUpTo(0);
            String name = "long" + (saved.size() + refused);
            String document = "{name: " + name + ", steps: {rows: {source: paint}}}\n"
                    + ("#" + "x".repeat(99) + "\n").repeat(1000);
            HttpResponse<String> answer = server.call("POST", "tasks", HttpRequest.BodyPublishers.ofString(document));
            if (answer.statusCode() >= 300) {
                assertNoRoom(answer);
                refused++;
            } else {
                saved.add(name);
            }
        }
        return saved;
    }

    private static void assertNoRoom(HttpResponse<String> answer) {
        assertThat(answer.body()).contains("The disk is too full", "disk-reserve");
        assertThat(answer.statusCode()).isEqualTo(507);
    }
}
