package org.polymine.engine.plugin;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.namespace.ExecutionEnvironmentNamespace;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.resource.Namespace;
import org.polymine.api.Algorithm;
import org.polymine.api.RefusedException;

/** Says in a sentence what a bundle needs and cannot have. The resolver's own messages are for OSGi experts. */
final class Requirements {
    private static final String API = Algorithm.class.getPackageName();
    private static final Pattern PACKAGE = Pattern.compile("osgi\\.wiring\\.package=([^)]+)");
    private static final Pattern LEAST_VERSION = Pattern.compile("version>?=([\\w.]+)");

    private Requirements() {}

    static void check(Bundle plugin, BundleContext container) {
        for (BundleRequirement need : plugin.adapt(BundleRevision.class).getDeclaredRequirements(null)) {
            Map<String, String> directives = need.getDirectives();
            if (directives
                            .getOrDefault(Namespace.REQUIREMENT_RESOLUTION_DIRECTIVE, Namespace.RESOLUTION_MANDATORY)
                            .equals(Namespace.RESOLUTION_MANDATORY)
                    && directives
                            .getOrDefault(Namespace.REQUIREMENT_EFFECTIVE_DIRECTIVE, Namespace.EFFECTIVE_RESOLVE)
                            .equals(Namespace.EFFECTIVE_RESOLVE)
                    && offered(container, need.getNamespace()).noneMatch(need::matches)) {
                throw new RefusedException(explain(
                        need.getNamespace(),
                        directives.getOrDefault(Namespace.REQUIREMENT_FILTER_DIRECTIVE, ""),
                        container));
            }
        }
    }

    /** Of Polymine's own packages, only the API is on offer. */
    private static Stream<BundleCapability> offered(BundleContext container, String namespace) {
        return Arrays.stream(container.getBundles())
                .flatMap(bundle -> bundle.adapt(BundleRevision.class).getDeclaredCapabilities(namespace).stream())
                .filter(offer ->
                        packageOf(offer).equals(API) || !packageOf(offer).startsWith("org.polymine."));
    }

    private static String packageOf(BundleCapability offer) {
        return String.valueOf(offer.getAttributes().get(PackageNamespace.PACKAGE_NAMESPACE));
    }

    private static String explain(String namespace, String filter, BundleContext container) {
        if (namespace.equals(ExecutionEnvironmentNamespace.EXECUTION_ENVIRONMENT_NAMESPACE)) {
            return "it needs Java " + first(LEAST_VERSION, filter) + ", and Polymine runs on Java "
                    + Runtime.version().feature() + ". Build it for that version.";
        } else if (!namespace.equals(PackageNamespace.PACKAGE_NAMESPACE)) {
            return "it needs " + namespace + " " + filter + ", which Polymine does not offer.";
        } else if (!first(PACKAGE, filter).equals(API)) {
            return "it needs the package " + first(PACKAGE, filter)
                    + ", which Polymine does not offer to plugins. Embed the libraries that it uses.";
        }
        String ours = offered(container, namespace)
                .filter(offer -> packageOf(offer).equals(API))
                .map(offer -> String.valueOf(offer.getAttributes().get(PackageNamespace.CAPABILITY_VERSION_ATTRIBUTE)))
                .collect(joining(" and "));
        return "it was built for version " + first(LEAST_VERSION, filter)
                + " of the plugin API, and this Polymine offers version " + ours
                + ". Rebuild it against this version, or use the Polymine that it was built for.";
    }

    private static String first(Pattern pattern, String filter) {
        return pattern.matcher(filter)
                .results()
                .map(match -> match.group(1))
                .findFirst()
                .orElse("unknown");
    }
}
