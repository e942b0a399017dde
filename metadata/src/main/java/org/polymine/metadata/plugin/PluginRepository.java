package org.polymine.metadata.plugin;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/** Plugin versions stand side by side and are never dropped, since runs refer to them. One of each is current, or none. */
public final class PluginRepository {
    private final ObjectGraph graph;

    public PluginRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public PluginVersion add(
            String algorithmId, String sha256, String version, boolean builtIn, String method, String owner) {
        AlgorithmEntity algorithm = graph.named(AlgorithmEntity.class, algorithmId)
                .orElseGet(() -> {
                    AlgorithmEntity first = new AlgorithmEntity();
                    first.nameKey = ObjectGraph.key(algorithmId);
                    return graph.add(first, algorithmId, owner);
                });
        PluginVersionEntity plugin = new PluginVersionEntity();
        plugin.algorithmId = algorithm.id();
        plugin.sha256 = sha256;
        plugin.version = version;
        plugin.builtIn = builtIn;
        plugin.method = method;
        return describe(graph.add(plugin, algorithmId, owner));
    }

    /** A null hash leaves the algorithm with no current version. */
    public void setCurrent(String algorithmId, @Nullable String sha256) {
        graph.named(AlgorithmEntity.class, algorithmId).orElseThrow().currentSha256 = sha256;
    }

    public List<PluginVersion> all() {
        return select("SELECT p FROM PluginVersionEntity p");
    }

    /** By algorithm id. */
    public List<PluginVersion> current() {
        return select(
                "SELECT p FROM PluginVersionEntity p, AlgorithmEntity a WHERE p.sha256 = a.currentSha256 ORDER BY a.nameKey");
    }

    public Optional<PluginVersion> find(String sha256) {
        return select("SELECT p FROM PluginVersionEntity p WHERE p.sha256 = ?1", sha256).stream()
                .findFirst();
    }

    private List<PluginVersion> select(String jpql, Object... parameters) {
        return graph.list(PluginVersionEntity.class, jpql, parameters).stream()
                .map(PluginRepository::describe)
                .toList();
    }

    private static PluginVersion describe(PluginVersionEntity plugin) {
        return new PluginVersion(
                plugin.id(),
                plugin.name(),
                plugin.sha256,
                plugin.version,
                plugin.builtIn,
                plugin.method,
                plugin.created());
    }
}
