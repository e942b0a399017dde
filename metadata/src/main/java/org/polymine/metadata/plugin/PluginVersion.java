package org.polymine.metadata.plugin;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One jar of one algorithm.
 *
 * @param promotion higher for a version that became the default later; 0 for one that waits to, and -1 for one
 *     that was rolled back
 */
public record PluginVersion(
        long id, String algorithm, Jar jar, Instant installed, long promotion, boolean disabled, boolean removed) {
    /**
     * What never changes.
     *
     * @param method its descriptor and parameters, as JSON
     */
    public record Jar(
            String sha256,
            String version,
            @Nullable String author,
            @Nullable String licence,
            boolean builtIn,
            String method) {}

    public boolean isCandidate() {
        return promotion <= 0;
    }

    public boolean wasRolledBack() {
        return promotion < 0;
    }

    public String sha256() {
        return jar.sha256();
    }

    public String version() {
        return jar.version();
    }
}
