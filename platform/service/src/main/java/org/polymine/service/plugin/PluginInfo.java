package org.polymine.service.plugin;

import java.time.Instant;
import java.util.List;
import org.polymine.api.Descriptor;
import org.polymine.api.Parameter;

/** One version of a plugin. */
public record PluginInfo(
        Descriptor descriptor,
        List<Parameter> parameters,
        String version,
        String sha256,
        boolean builtIn,
        Instant installed) {}
