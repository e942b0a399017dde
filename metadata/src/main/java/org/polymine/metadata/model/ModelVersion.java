package org.polymine.metadata.model;

import java.time.Instant;

/**
 * One version of a named model: the result of a step of a run.
 *
 * @param promotion highest for the champion; 0 for one that never was, or was rolled back
 * @param outline JSON that says what it reads and needs
 */
public record ModelVersion(
        long id,
        String name,
        int version,
        long run,
        String step,
        int promotion,
        String outline,
        String owner,
        Instant created) {
    /** As {@code NAME@VERSION}. */
    public String reference() {
        return name + "@" + version;
    }
}
