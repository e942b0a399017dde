package org.polymine.service.internal.worker;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.Settings;

/**
 * What runs, plugins and tables may use. The resource {@code polymine.properties} explains each setting.
 *
 * @param workerHeap as {@code -Xmx} takes it; null for the JVM's default
 * @param keepVersions 0 for all
 */
public record Limits(
        int workers,
        @Nullable String workerHeap,
        Duration runTime,
        Duration pluginStart,
        List<Path> allowedFolders,
        int keepVersions) {
    private static final String FILE = "polymine.properties";
    private static final List<String> NAMES = List.of(
            "workers", "worker-heap", "run-time-limit", "plugin-start-limit", "allowed-folders", "keep-versions");

    /** Refuses a setting that is unknown or wrong, by its name. */
    public static Limits read(Settings settings) throws IOException {
        Map<String, String> given = new HashMap<>(inFile(settings.home().resolve(FILE)));
        given.putAll(settings.overrides());
        given.replaceAll((name, text) -> text.strip());
        given.values().removeIf(String::isEmpty);
        String heap = given.get("worker-heap");
        return new Limits(
                Integer.parseInt(checked(
                        "workers", given.getOrDefault("workers", "2"), "[1-9][0-9]{0,2}", "a number from 1 to 999")),
                heap == null
                        ? null
                        : checked(
                                "worker-heap",
                                heap,
                                "[1-9][0-9]{2,6}m|[1-9][0-9]{0,3}g",
                                "a size of at least 100m, such as 512m or 4g"),
                time("run-time-limit", given.getOrDefault("run-time-limit", "12h")),
                time("plugin-start-limit", given.getOrDefault("plugin-start-limit", "30s")),
                Stream.of(given.getOrDefault("allowed-folders", "").split(","))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .map(Limits::folder)
                        .toList(),
                Integer.parseInt(checked(
                                "keep-versions",
                                given.getOrDefault("keep-versions", "all"),
                                "all|[1-9][0-9]{0,5}",
                                "all, or a number from 1")
                        .replace("all", "0")));
    }

    private static Path folder(String name) {
        File folder = new File(name);
        if (!folder.isAbsolute()) {
            throw new RefusedException(
                    "The setting allowed-folders must list whole paths, with forward slashes and commas between, but has '"
                            + name + "'.");
        }
        return folder.toPath().normalize();
    }

    private static Map<String, String> inFile(Path file) throws IOException {
        Properties properties = new Properties();
        try {
            properties.load(
                    new StringReader(Files.exists(file) ? Files.readString(file).replaceFirst("^\uFEFF", "") : ""));
        } catch (CharacterCodingException | IllegalArgumentException unreadable) {
            throw new RefusedException(
                    file + " cannot be read. Save it as UTF-8, with lines of NAME = VALUE.", unreadable);
        }
        Map<String, String> settings = new HashMap<>();
        for (String name : properties.stringPropertyNames()) {
            if (!NAMES.contains(name)) {
                throw new RefusedException(
                        file + " has a setting '" + name + "'. The settings are " + String.join(", ", NAMES) + ".");
            }
            settings.put(name, properties.getProperty(name));
        }
        return settings;
    }

    private static Duration time(String name, String text) {
        return Duration.parse("PT" + checked(name, text, "[1-9][0-9]{0,5}[smh]", "a time such as 30s, 10m or 12h"));
    }

    private static String checked(String name, String text, String pattern, String permitted) {
        String value = text.toLowerCase(Locale.ROOT);
        if (!value.matches(pattern)) {
            throw new RefusedException("The setting " + name + " must be " + permitted + ", but is '" + text + "'.");
        }
        return value;
    }

    /** Gives a home that has no settings a file of comments, which says what can be set. */
    public static void offerFile(Path home) throws IOException {
        if (!Files.exists(home.resolve(FILE))) {
            try (InputStream comments = requireNonNull(Limits.class.getResourceAsStream(FILE))) {
                Files.copy(comments, home.resolve(FILE));
            }
        }
    }
}
