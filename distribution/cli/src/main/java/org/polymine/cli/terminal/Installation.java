package org.polymine.cli.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.osgi.framework.BundleContext;
import org.polymine.engine.plugin.BuiltInPlugins;

/** The product that this process runs from, and its container. */
public record Installation(BundleContext container) {
    public Path product() {
        return Path.of(container.getProperty("polymine.product"));
    }

    /** A folder of this process's own, which goes when it exits. */
    public Path scratch() {
        return Path.of(container.getProperty("polymine.scratch"));
    }

    public Path newScratchFolder() throws IOException {
        return Files.createTempDirectory(scratch(), "result");
    }

    public BuiltInPlugins builtInPlugins() {
        return new BuiltInPlugins(product());
    }

    public String version() {
        return container.getBundle().getVersion().toString();
    }
}
