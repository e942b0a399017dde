package org.polymine.cli.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.polymine.api.RefusedException;
import org.polymine.engine.plugin.BuiltInPlugins;
import org.polymine.engine.plugin.Components;

/** The product that this process runs from, and its container. */
public record Installation(BundleContext container) {
    public static final String SERVICE_BUNDLE = "org.polymine.service";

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

    /** Starts one of the server's bundles, and returns its service. */
    public <S> S start(String name, Class<S> service) {
        try {
            bundle(name).start();
        } catch (BundleException failure) {
            throw new RefusedException("Polymine's installation is not whole: " + failure.getMessage(), failure);
        }
        return Components.require(container, service, bundle(name));
    }

    public Bundle bundle(String name) {
        return Arrays.stream(container.getBundles())
                .filter(bundle -> name.equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "Polymine's installation is not whole: it lacks the bundle " + name + "."));
    }

    public String version() {
        return container.getBundle().getVersion().toString();
    }
}
