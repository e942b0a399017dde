package org.polymine.service.config;

/** How much a home logs. The resource {@code polymine.properties} explains each setting. */
public record LogSettings(String level, long fileBytes, int olderFiles) {
    private static final int MOST_FILES = 999;
    private static final long LEAST_BYTES = 1 << 10;

    public static LogSettings of(Configuration settings) {
        long size = settings.bytes("log-size");
        if (size < LEAST_BYTES) {
            throw settings.wrong("log-size", "at least 1k");
        }
        return new LogSettings(
                settings.matching("log-level", "error|warn|info|debug", "error, warn, info or debug"),
                size,
                settings.number("log-files", 1, MOST_FILES));
    }
}
