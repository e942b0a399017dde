package org.polymine.service;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.polymine.service.backup.BackupInfo;
import org.polymine.service.config.Configuration;

/** The service through which the holder of a home's lock brings the home up. */
public interface Homes {
    /** Refuses a wrong setting, and opens nothing. */
    void check(Settings settings);

    /** Creates or migrates the home as needed. It stays open until this service's bundle stops. */
    Polymine open(Settings settings);

    /**
     * Has the open homes start no more runs, and returns when those under way have ended or the setting {@code stop-time} has passed.
     *
     * @return what is left of that time
     */
    Duration finishRuns();

    /** Reads a whole backup, and refuses one that could not be restored. */
    BackupInfo verify(Path backup) throws IOException;

    /** Fills a home that is empty or has never been used, whole or not at all. The caller holds its lock. */
    BackupInfo restore(Path backup, Path home, Configuration settings) throws IOException;

    /** Adds to a product that is being built what new homes are copied from. */
    void writeEmptyHome(Path product) throws IOException;
}
