package org.polymine.service.run;

import java.time.Instant;

/** Which version of which plugin was rehearsed. */
public record RehearsalInfo(long id, String plugin, String version, String sha256, String owner, Instant started) {}
