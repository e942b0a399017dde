package org.polymine.service.internal.plugin;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.method.PluginRef;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.plugin.PluginVersion;
import org.polymine.service.NotFoundException;
import org.polymine.service.plugin.PluginInfo;

/**
 * The installed versions of one plugin at one moment, and what references mean among them.
 *
 * @param all newest first, and never empty
 */
public record Versions(List<PluginVersion> all) {
    private static final int HASH_DIGITS = 12;

    /** Refuses a plugin that is not installed. */
    public static Versions of(Metadata metadata, String id) {
        return find(metadata, id)
                .orElseThrow(() -> new NotFoundException(
                        metadata.plugins().knows(id)
                                ? "There is no algorithm '" + id
                                        + "' any more: its plugin was removed. Install it again, or choose another."
                                : MethodInfo.unknown(
                                        id,
                                        metadata.plugins().installed().stream()
                                                .map(PluginVersion::algorithm)
                                                .toList())));
    }

    static Optional<Versions> find(Metadata metadata, String id) {
        return Optional.of(metadata.plugins().installed(id))
                .filter(all -> !all.isEmpty())
                .map(Versions::new);
    }

    /** By id. */
    public static List<Versions> ofAll(Metadata metadata) {
        return metadata.plugins().installed().stream()
                .collect(Collectors.groupingBy(PluginVersion::algorithm, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Versions::new)
                .toList();
    }

    /** What a new run gets for a recipe's reference. */
    public static PluginVersion usable(Metadata metadata, String reference) {
        PluginRef wanted = PluginRef.parse(reference);
        return enabled(of(metadata, wanted.id()).resolve(wanted));
    }

    public static PluginVersion enabled(PluginVersion plugin) {
        if (plugin.disabled()) {
            throw new RefusedException("Version " + plugin.version() + " of the plugin " + plugin.algorithm()
                    + " is disabled. An administrator can enable it.");
        }
        return plugin;
    }

    public static MethodInfo method(PluginVersion plugin) {
        return Json.read(plugin.jar().method(), MethodInfo.class);
    }

    /** The latest promoted first, then the candidates, newest first. */
    Stream<PluginVersion> ranked() {
        return all.stream()
                .sorted(Comparator.comparingLong(PluginVersion::promotion).reversed());
    }

    public PluginVersion byDefault() {
        return ranked().findFirst().orElseThrow();
    }

    /** What an administrator means by a reference when upgrading: a bare id is the newest candidate, if there is one. */
    public Optional<PluginVersion> awaited(PluginRef reference) {
        return reference.pin() != null
                ? Optional.of(resolve(reference))
                : all.stream().filter(PluginVersion::isCandidate).findFirst();
    }

    /** Of several builds of one version number, the one that ranks first. */
    Optional<PluginVersion> match(PluginRef reference) {
        return matching(reference).findFirst();
    }

    Stream<PluginVersion> matching(PluginRef reference) {
        return ranked().filter(plugin -> reference.accepts(plugin.version(), plugin.sha256()));
    }

    public PluginVersion resolve(PluginRef reference) {
        return match(reference)
                .orElseThrow(() -> new NotFoundException("Version " + reference.pin() + " of the plugin "
                        + reference.id() + " is not installed. Install it, or name one that is: "
                        + all.stream().map(this::referenceTo).collect(joining(", ")) + "."));
    }

    private String referenceTo(PluginVersion plugin) {
        PluginRef byNumber = new PluginRef(plugin.algorithm(), plugin.version());
        boolean unique = matching(byNumber).count() == 1;
        return (unique
                        ? byNumber
                        : new PluginRef(plugin.algorithm(), plugin.sha256().substring(0, HASH_DIGITS)))
                .toString();
    }

    PluginInfo describe(PluginVersion plugin) {
        MethodInfo method = method(plugin);
        PluginInfo.Standing standing = plugin.equals(byDefault())
                ? PluginInfo.Standing.DEFAULT
                : plugin.isCandidate() ? PluginInfo.Standing.CANDIDATE : PluginInfo.Standing.EARLIER;
        return new PluginInfo(
                method.descriptor(),
                method.parameters(),
                plugin.version(),
                plugin.sha256(),
                referenceTo(plugin),
                standing,
                !plugin.disabled(),
                plugin.jar().author(),
                plugin.jar().licence(),
                plugin.jar().builtIn(),
                plugin.installed());
    }
}
