package org.polymine.metadata.alert;

import java.time.Instant;

/** One alert rule. Its definition is JSON. */
public record SavedAlertRule(long id, String name, String definition, boolean paused, String owner, Instant created) {}
