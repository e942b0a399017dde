package org.polymine.cli.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "--home table table list, table --home table list",
        "--home=a --project b backup c, backup --home=a --project b c",
        "backup c --home a, backup c --home a",
        "--home, --home",
        "--help table, --help table"
    })
    void itMayBeNamedBeforeTheCommand(String typed, String parsed) {
        assertThat(HomeOption.afterCommand(List.of(typed.split(" ")))).containsExactly(parsed.split(" "));
    }

    @Test
    void anotherProgramsFileIsNotTakenForAStaleAddress() throws IOException {
        Path theirs = Files.writeString(folder.resolve("server.properties"), "broker.id=1");
        assertThatThrownBy(new Home(folder)::tryLock).hasMessageContaining("another program's server.properties");
        assertThat(folder.toFile().list()).containsExactly("server.properties");
        assertThat(theirs).hasContent("broker.id=1");
    }

    @Test
    void onlyAHomeKeepsItsLockFile() throws IOException {
        Home home = new Home(folder);
        home.tryLock().orElseThrow().close();
        home.dropLockUnlessHome();
        assertThat(folder).isEmptyDirectory();

        Files.createDirectory(folder.resolve("metadata"));
        home.tryLock().orElseThrow().close();
        home.dropLockUnlessHome();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("metadata", "polymine.lock");
    }

    @Test
    void rootDoesNotOpenAnotherUsersHome() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "Only root can give a file away.");
        Path metadata = Files.setAttribute(Files.createDirectory(folder.resolve("metadata")), "unix:uid", 65534);
        assertThatThrownBy(new Home(folder)::tryLock)
                .hasMessageContaining("Run this as " + Files.getOwner(metadata).getName());
    }
}
