package org.polymine.launcher.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

class HomeLogTest {
    private static final Logger LOG = LoggerFactory.getLogger(HomeLogTest.class);

    @TempDir
    Path folder;

    private Path open(String level) throws IOException {
        Path file = folder.resolve("polymine.log");
        new HomeLog(file, level, 1 << 20, 1).open(List.of("s3cret of the settings"));
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"logs", "Program Files (x86)", "100%d [a] {b} é", "a) b(", "${HOME} it's", "back\\slash"})
    void theNewestEntriesStayInFilesOfBoundedSizeAndNumber(String name) throws IOException {
        Path logs = Files.createDirectory(folder.resolve(name));
        new HomeLog(logs.resolve("polymine.log"), "info", 1024, 2).open(List.of());

        IntStream.range(0, 500).forEach(entry -> LOG.info("{}", entry));

        List<String> files = List.of("polymine.log.2", "polymine.log.1", "polymine.log");
        assertThat(logs.toFile().list()).containsExactlyInAnyOrderElementsOf(files);
        List<Integer> kept = new ArrayList<>();
        for (String file : files) {
            assertThat(Files.size(logs.resolve(file))).isLessThan(1024 + 100);
            Files.readAllLines(logs.resolve(file)).forEach(line -> kept.add(Integer.valueOf(line.split(" - ", -1)[1])));
        }
        assertThat(kept).isEqualTo(IntStream.range(kept.get(0), 500).boxed().toList());
    }

    @Test
    void theLevelNeverMakesLibrariesTalk() throws IOException {
        Path file = open("debug");

        LOG.debug("ours");
        LoggerFactory.getLogger("org.eclipse.jetty.Server").info("theirs");

        assertThat(Files.readString(file)).contains("DEBUG HomeLogTest - ours").doesNotContain("theirs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r", "\r\n", "\u2028", "\u0085", "\u001b[1G", "\b"})
    void textCannotForgeAnEntry(String lineBreak) throws IOException {
        Path file = open("info");
        String forgery = "x" + lineBreak + "2027-01-01T00:00:00.000Z INFO Forged - entry";

        LOG.info("{}", forgery, new IOException(forgery));

        String log = Files.readString(file);
        assertThat(log.split("\\R")).filteredOn(line -> !line.startsWith("\t")).hasSize(1);
        assertThat(log).contains("IOException", "Forged").doesNotContain("\u001b", "\b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "the s3cret of the settings",
                "GET /setup?token=s3cret",
                "/sign-in/oidc?code=s3cret&state=1",
                "https://hooks.example.org/services/T0/s3cret",
                "jdbc:postgresql://db/crm?user=a&password=s3cret",
                "jdbc:sqlserver://db;password={a b;s3cret}",
                "jdbc:mysql://me:p@s3cret@db/crm",
                "jdbc:oracle:thin:me/s3cret@db",
                "{\"password\": \"a s3cret\"}",
                "Authorization: Bearer s3cret",
                "pm_0123456789abcdef0123456789abcdef"
            })
    void aLibrarysFailureIsMasked(String text) throws IOException {
        Path file = open("info");

        java.util.logging.Logger.getLogger("org.example.Driver")
                .log(java.util.logging.Level.WARNING, text, new IOException(new IOException(text)));

        assertThat(Files.readString(file)).contains("WARN Driver", "***").doesNotContain("s3cret", "0123456789");
    }
}
