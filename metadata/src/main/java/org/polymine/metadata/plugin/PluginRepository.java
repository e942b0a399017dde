package org.polymine.metadata.plugin;

import java.util.List;
import java.util.Optional;
import org.polymine.metadata.internal.ObjectGraph;

/** Plugin versions stand side by side. A removed one is only marked, since runs refer to it. */
public final class PluginRepository {
    private final ObjectGraph graph;

    public PluginRepository(ObjectGraph graph) {
        this.graph = graph.in(ObjectGraph.WHOLE_HOME);
    }

    /** Adds a version that is enabled and has never been the default. */
    public PluginVersion add(String algorithmId, PluginVersion.Jar jar, String owner) {
        AlgorithmEntity algorithm = graph.named(AlgorithmEntity.class, algorithmId)
                .orElseGet(() -> {
                    AlgorithmEntity first = new AlgorithmEntity();
                    first.nameKey = graph.key(algorithmId);
                    return graph.add(first, algorithmId, owner);
                });
        PluginVersionEntity plugin = new PluginVersionEntity();
        plugin.algorithmId = algorithm.id();
        plugin.sha256 = jar.sha256();
        plugin.version = jar.version();
        plugin.author = jar.author();
        plugin.licence = jar.licence();
        plugin.builtIn = jar.builtIn();
        plugin.method = jar.method();
        plugin.arrival = next("arrival");
        return describe(graph.add(plugin, algorithmId, owner));
    }

    /** Puts a version above all others. */
    public void promote(PluginVersion plugin) {
        entity(plugin).promotion = next("promotion");
    }

    public void rollBack(PluginVersion plugin) {
        entity(plugin).promotion = -1;
    }

    private long next(String counter) {
        return Math.max(
                        0,
                        graph.first(Long.class, "SELECT MAX(p." + counter + ") FROM PluginVersionEntity p")
                                .orElse(0L))
                + 1;
    }

    public void setDisabled(PluginVersion plugin, boolean disabled) {
        entity(plugin).disabled = disabled;
    }

    /** Makes it the newest, and neither removed nor disabled. */
    public void reinstall(PluginVersion plugin) {
        PluginVersionEntity entity = entity(plugin);
        entity.arrival = next("arrival");
        entity.removed = false;
        entity.disabled = false;
    }

    /** It forgets its standing, and that it was disabled, since a removed version cannot be enabled. */
    public void remove(PluginVersion plugin) {
        PluginVersionEntity entity = entity(plugin);
        entity.removed = true;
        entity.disabled = false;
        entity.promotion = 0;
    }

    /** Those not removed, by algorithm id and then newest first. */
    public List<PluginVersion> installed() {
        return select("p.removed = FALSE ORDER BY p.name, p.arrival DESC");
    }

    /** Newest first. */
    public List<PluginVersion> installed(String algorithmId) {
        return select("p.removed = FALSE AND p.name = ?1 ORDER BY p.arrival DESC", algorithmId);
    }

    /** Whether any version of it was ever added. */
    public boolean knows(String algorithmId) {
        return graph.named(AlgorithmEntity.class, algorithmId)
                .filter(known -> known.name().equals(algorithmId))
                .isPresent();
    }

    /** Finds a removed version too. */
    public Optional<PluginVersion> find(String sha256) {
        return select("p.sha256 = ?1", sha256).stream().findFirst();
    }

    /** Whether it went into any run. */
    public boolean wasUsed(PluginVersion plugin) {
        return !graph.page(Long.class, 0, 1, "SELECT e.toId FROM LineageEdge e WHERE e.fromId = ?1", plugin.id())
                .isEmpty();
    }

    private PluginVersionEntity entity(PluginVersion plugin) {
        return graph.get(PluginVersionEntity.class, plugin.id());
    }

    private List<PluginVersion> select(String condition, Object... parameters) {
        return graph
                .list(PluginVersionEntity.class, "SELECT p FROM PluginVersionEntity p WHERE " + condition, parameters)
                .stream()
                .map(PluginRepository::describe)
                .toList();
    }

    private static PluginVersion describe(PluginVersionEntity plugin) {
        return new PluginVersion(
                plugin.id(),
                plugin.name(),
                new PluginVersion.Jar(
                        plugin.sha256, plugin.version, plugin.author, plugin.licence, plugin.builtIn, plugin.method),
                plugin.created(),
                plugin.promotion,
                plugin.disabled,
                plugin.removed);
    }
}
