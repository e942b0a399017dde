package org.polymine.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds public data and reference answers, in the folder that the system property {@code polymine.shared} names. */
public final class SharedFiles {
    private SharedFiles() {}

    /** Skips the calling test where the folder is absent. */
    public static Path path(String relative) {
        Path folder = Path.of(System.getProperty("polymine.shared", "../shared"))
                .toAbsolutePath()
                .normalize();
        assumeTrue(Files.isDirectory(folder.resolve("data")), () -> "There is no shared data in " + folder);
        return folder.resolve(relative);
    }
}
