package org.polymine.service.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.RefusedException;
import org.polymine.service.internal.worker.Limits;

class ConfigurationTest {
    @TempDir
    Path home;

    private Limits read(Map<String, String> environment, Map<String, String> options) throws IOException {
        return Limits.of(Configuration.read(home, environment, options));
    }

    @Test
    void theOfferedFileShowsTheDefaultsToItsOwnerAlone() throws IOException {
        Limits defaults = read(Map.of(), Map.of());
        Configuration.read(home, Map.of(), Map.of()).offerFile();
        Path file = home.resolve("polymine.properties");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        Files.writeString(file, Files.readString(file).replaceAll("(?m)^#(?=\\w)", ""));

        assertThat(Files.readAllLines(file)).contains("workers = 2");
        assertThat(read(Map.of(), Map.of())).isEqualTo(defaults);
    }

    @Test
    void optionsGoOverTheEnvironmentAndThatOverAFileAsNotepadSavesIt() throws IOException {
        Files.writeString(
                home.resolve("polymine.properties"), "\uFEFFworkers=5\r\nworker-heap = 4G \r\nrun-time-limit: 1h\r\n");

        assertThat(read(Map.of("POLYMINE_WORKERS", "4", "POLYMINE_RUN_TIME_LIMIT", "90m"), Map.of("workers", "3")))
                .isEqualTo(new Limits(3, "4g", Duration.ofMinutes(90), Duration.ofSeconds(30), List.of(), 0));
        assertThatThrownBy(() -> read(Map.of("POLYMINE_WORKERS", "many"), Map.of()))
                .hasMessageContaining("'many' in POLYMINE_WORKERS");
    }

    @ParameterizedTest
    @CsvSource({
        "workers,0",
        "worker-heap,50m",
        "run-time-limit,60",
        "plugin-start-limit,0s",
        "wokers,2",
        "allowed-folders,inbox"
    })
    void aWrongSettingIsNamed(String name, String value) throws IOException {
        Files.writeString(home.resolve("polymine.properties"), name + "=" + value);

        assertThatThrownBy(() -> read(Map.of(), Map.of()))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(name);
    }

    @Test
    void sizesAreReadAsTheyAreSpelt() {
        assertThat(Sizes.parse(" 1.5 GB")).hasValue(3L << 29);
        assertThat(Sizes.spell(3L << 29)).isEqualTo("1.5 GB");
        assertThat(Sizes.spell(Sizes.parse("20m").orElseThrow())).isEqualTo("20 MB");
        assertThat(Sizes.parse("20")).isEmpty();
    }
}
