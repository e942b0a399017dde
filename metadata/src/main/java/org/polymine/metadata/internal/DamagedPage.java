package org.polymine.metadata.internal;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Derby reports a damaged page with all its bytes, which may be hashes of passwords or any project's rows. */
public final class DamagedPage {
    private static final String DUMP = ", page dump follows";

    private DamagedPage() {}

    /** A failure to throw in place of one that such a page caused. It has no cause, since a log would print that. */
    public static Optional<IOException> behind(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .map(cause -> String.valueOf(cause.getMessage()))
                .filter(message -> message.contains(DUMP))
                .findFirst()
                .map(found -> new IOException(
                        "a page of the metadata's database is damaged. Restore a backup into an empty folder."));
    }

    static String withoutDump(String message) {
        return message.split(DUMP, 2)[0];
    }
}
