package org.polymine.metadata.rule;

import java.time.Instant;

/** A known rule, whose key is the SHA-256 of {@code sides}. */
public record SavedRule(String key, String sides, String note, String owner, Instant created) {}
