package org.polymine.metadata.run;

import java.time.Instant;

/**
 * Real runs, repeated on another version of a plugin.
 *
 * @param sha256 that version's
 * @param trials which runs repeat which, as JSON
 */
public record Rehearsal(long number, String sha256, String trials, String owner, Instant created) {}
