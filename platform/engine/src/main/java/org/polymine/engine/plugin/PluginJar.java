package org.polymine.engine.plugin;

import org.polymine.engine.method.MethodInfo;

/** What a jar turned out to hold when it was tried. */
public record PluginJar(String sha256, String version, MethodInfo method) {
    public String id() {
        return method.descriptor().id();
    }
}
