package org.polymine.service;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How a home is run.
 *
 * @param product the folder that Polymine is installed in
 * @param ownerToken the secret with which the command line acts as the home's owner
 * @param server false where a single command holds the home: it then leaves older queued runs to the server
 * @param workers how many runs may go on at once
 * @param workerHeap each worker's heap as {@code -Xmx} takes it; null for the JVM's default
 */
public record Settings(
        Path home,
        Path product,
        String ownerToken,
        boolean server,
        int workers,
        @Nullable String workerHeap) {
    @Override
    public String toString() {
        return "Settings for " + home;
    }
}
