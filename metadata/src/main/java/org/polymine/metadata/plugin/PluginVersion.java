package org.polymine.metadata.plugin;

import java.time.Instant;

/**
 * One jar of one algorithm.
 *
 * @param method its descriptor and parameters, as JSON
 */
public record PluginVersion(
        long id, String algorithm, String sha256, String version, boolean builtIn, String method, Instant installed) {}
