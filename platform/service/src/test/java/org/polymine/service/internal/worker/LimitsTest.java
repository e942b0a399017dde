package org.polymine.service.internal.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.RefusedException;
import org.polymine.service.Settings;

class LimitsTest {
    @TempDir
    Path home;

    private Limits read(Map<String, String> overrides) throws IOException {
        return Limits.read(new Settings(home, home, "", true, overrides));
    }

    @Test
    void theOfferedFileShowsTheDefaults() throws IOException {
        Limits defaults = read(Map.of());
        Limits.offerFile(home);
        Path file = home.resolve("polymine.properties");
        Files.writeString(file, Files.readString(file).replaceAll("(?m)^#(?=\\w)", ""));
        assertThat(Files.readAllLines(file)).contains("workers = 2");
        assertThat(read(Map.of())).isEqualTo(defaults);
    }

    @Test
    void optionsGoOverAFileAsNotepadSavesIt() throws IOException {
        Files.writeString(
                home.resolve("polymine.properties"), "\uFEFFworkers=5\r\nworker-heap = 4G \r\nrun-time-limit: 90m\r\n");
        assertThat(read(Map.of("workers", "3")))
                .isEqualTo(new Limits(3, "4g", Duration.ofMinutes(90), Duration.ofSeconds(30), List.of(), 0));
    }

    @ParameterizedTest
    @CsvSource({"workers,0", "worker-heap,50m", "run-time-limit,60", "plugin-start-limit,0s", "wokers,2"})
    void aWrongSettingIsNamed(String name, String value) throws IOException {
        Files.writeString(home.resolve("polymine.properties"), name + "=" + value);
        assertThatThrownBy(() -> read(Map.of()))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(name);
    }
}
