package org.polymine.engine.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.polymine.api.Algorithm;
import org.polymine.api.RefusedException;
import org.polymine.engine.method.MethodInfo;
import org.polymine.warehouse.store.DurableFiles;

/**
 * Starts plugin jars in this process's container. Each is installed at a location of its own, named by its hash, and
 * never updated in place, since that would break a call that is still loading classes from it.
 */
public final class PluginHost {
    private final BundleContext container;
    /** The least recently used first. */
    private final Map<String, Loaded> loaded = new LinkedHashMap<>(16, 0.75f, true);

    /** A started plugin. */
    public record Loaded(PluginJar jar, Algorithm<?> algorithm, long bundleId) {}

    public PluginHost(BundleContext container) {
        this.container = container;
    }

    /** Refuses a jar that cannot work with a sentence that begins "it", for the caller to put after the jar's name. */
    public synchronized Loaded load(Path jar) throws IOException {
        String sha256 = DurableFiles.sha256(jar);
        Loaded known = loaded.get(sha256);
        if (known != null) {
            return known;
        }
        Bundle bundle = install(jar, sha256);
        try {
            bundle.start();
            Algorithm<?> algorithm = algorithmOf(bundle);
            Loaded plugin = new Loaded(
                    new PluginJar(sha256, bundle.getVersion().toString(), MethodInfo.of(algorithm)),
                    algorithm,
                    bundle.getBundleId());
            loaded.put(sha256, plugin);
            return plugin;
        } catch (BundleException | RuntimeException | LinkageError failure) {
            uninstall(bundle);
            throw new RefusedException(explain(failure), failure);
        }
    }

    /** Uninstalls all but the most recently used plugins. None of them may be running. */
    public synchronized void trim(int keep) {
        Iterator<Loaded> oldestFirst = loaded.values().iterator();
        while (loaded.size() > keep) {
            uninstall(container.getBundle(oldestFirst.next().bundleId()));
            oldestFirst.remove();
        }
    }

    private Bundle install(Path jar, String sha256) throws IOException {
        try (JarFile contents = new JarFile(jar.toFile());
                InputStream bytes = Files.newInputStream(jar)) {
            Manifest manifest = contents.getManifest();
            if (manifest == null || manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME) == null) {
                throw new RefusedException(
                        "it is a plain jar, not an OSGi bundle. Build it with the polymine-plugin parent POM.");
            }
            // Other plugins could be wired to an exported package, and their hashes would no longer cover their code.
            if (manifest.getMainAttributes().getValue(Constants.EXPORT_PACKAGE) != null) {
                throw new RefusedException(
                        "it exports packages, so it is a library and not a plugin. Embed libraries in the plugin that uses them.");
            }
            return container.installBundle("plugin:" + sha256, bytes);
        } catch (ZipException damaged) {
            throw new RefusedException(
                    "it is not a jar, or is damaged or only partly copied (" + damaged.getMessage() + ").", damaged);
        } catch (BundleException malformed) {
            throw new RefusedException(
                    "its manifest is not that of a valid bundle: " + malformed.getMessage(), malformed);
        }
    }

    private Algorithm<?> algorithmOf(Bundle bundle) {
        List<ServiceReference<?>> offered = Stream.ofNullable(bundle.getRegisteredServices())
                .flatMap(Arrays::stream)
                .filter(service -> List.of((String[]) service.getProperty(Constants.OBJECTCLASS))
                        .contains(Algorithm.class.getName()))
                .toList();
        if (offered.size() != 1) {
            throw new RefusedException("it offers " + offered.size()
                    + " algorithms. A plugin has one public class that implements Algorithm and is marked @Component.");
        }
        if (container.getService(offered.get(0)) instanceof Algorithm<?> algorithm) {
            return algorithm;
        }
        throw new RefusedException("its algorithm could not be created: "
                + Components.failure(container, bundle)
                        .orElse("its class is missing, or needs a newer Java or its own copy of the Polymine API."));
    }

    private static String explain(Throwable failure) {
        if (failure instanceof BundleException refused && refused.getType() == BundleException.RESOLVE_ERROR) {
            Matcher wanted =
                    Pattern.compile("osgi\\.wiring\\.package=([\\w.]+)").matcher(refused.getMessage());
            if (wanted.find()) {
                return wanted.group(1).equals(Algorithm.class.getPackageName())
                        ? "it was built for a version of the plugin API that this Polymine does not offer. Rebuild it against this version."
                        : "it needs the package " + wanted.group(1)
                                + ", which Polymine does not offer. Embed that library in the plugin.";
            }
        }
        return failure instanceof RefusedException
                ? String.valueOf(failure.getMessage())
                : "it failed to start: " + failure;
    }

    private static void uninstall(Bundle bundle) {
        try {
            bundle.uninstall();
        } catch (BundleException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
