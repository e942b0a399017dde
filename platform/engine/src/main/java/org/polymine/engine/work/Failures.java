package org.polymine.engine.work;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/** Puts what went wrong into one sentence for a user. */
public final class Failures {
    /** What Unix and Windows say. DuckDB passes it on as an "IO Error", and a remote database's disk is not ours. */
    private static final Pattern NO_SPACE =
            Pattern.compile("No space left on device|Disk quota exceeded|not enough space on the disk");

    private Failures() {}

    public static boolean isDiskFull(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(cause -> {
            String message = String.valueOf(cause.getMessage());
            return (cause instanceof IOException || message.contains("IO Error"))
                    && NO_SPACE.matcher(message).find();
        });
    }

    public static String describe(Throwable failure) {
        if (isDiskFull(failure)) {
            return "The disk is full, so this could not be finished. Free some space, and try again.";
        } else if (failure instanceof RefusedException) {
            return String.valueOf(failure.getMessage());
        } else if (failure instanceof OutOfMemoryError) {
            return "Polymine needs more than its " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory. Use less data or stricter settings, or allow more, as with POLYMINE_JAVA_OPTS=-Xmx8g.";
        } else if (failure instanceof UncheckedIOException unchecked) {
            return describe(requireNonNull(unchecked.getCause()));
        } else if (failure instanceof NoSuchFileException missing) {
            return "There is no file or folder " + missing.getFile() + ".";
        } else if (failure instanceof AccessDeniedException denied) {
            return "Permission was denied for " + denied.getFile() + ".";
        } else if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is in the way: a file of that name exists already.";
        } else if (failure instanceof IOException) {
            return "A file could not be read or written: " + failure.getMessage();
        }
        return "Polymine failed with an error of its own: " + failure;
    }
}
