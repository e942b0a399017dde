package org.polymine.engine.plugin;

import org.jspecify.annotations.Nullable;
import org.polymine.engine.method.MethodInfo;

/**
 * What a jar turned out to hold when it was tried.
 *
 * @param author null where the jar does not say, as is the licence
 */
public record PluginJar(
        String sha256,
        String version,
        @Nullable String author,
        @Nullable String licence,
        MethodInfo method) {
    public String id() {
        return method.descriptor().id();
    }
}
