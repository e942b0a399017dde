package org.polymine.service.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.slf4j.LoggerFactory;

/** A run's log file. A plugin that prints without end cannot fill the disk. */
final class RunLog {
    private static final long MAX_BYTES = 16 << 20;
    private static final int BYTES_SHOWN = 1 << 20;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'").withZone(ZoneOffset.UTC);

    private final Path file;
    private long written;

    RunLog(Path file) {
        this.file = file;
    }

    /** A line of the worker's. */
    synchronized void printed(String text) {
        if (written < MAX_BYTES) {
            add(text);
            if (written >= MAX_BYTES) {
                add("The log is full; further output is dropped.");
            }
        }
    }

    /** A line break in users' text must not pass for a new entry. */
    synchronized void add(String text) {
        byte[] line = (TIME.format(Instant.now()) + " " + text.replaceAll("\\p{Cc}", " ") + "\n").getBytes(UTF_8);
        try {
            Files.write(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            written += line.length;
        } catch (IOException failure) {
            LoggerFactory.getLogger(RunLog.class).warn("{} could not be written: {}", file, failure.toString());
            written = MAX_BYTES;
        }
    }

    String tail() {
        try (InputStream content = Files.newInputStream(file)) {
            long skipped = content.skip(Math.max(0, Files.size(file) - BYTES_SHOWN));
            String text = new String(content.readAllBytes(), UTF_8);
            return skipped == 0 ? text : text.substring(text.indexOf('\n') + 1);
        } catch (NoSuchFileException notStarted) {
            return "";
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
