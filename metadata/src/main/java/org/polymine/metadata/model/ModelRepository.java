package org.polymine.metadata.model;

import java.util.List;
import org.polymine.metadata.internal.ObjectGraph;

/** The versions of named models, whose names match in any letter case. Removed ones are not returned. */
public final class ModelRepository {
    private static final String PRESENT = "SELECT m FROM ModelVersionEntity m WHERE m.removed = FALSE";

    private final ObjectGraph graph;

    public ModelRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    /** A number is never used twice, since scores name it. */
    public ModelVersion add(String name, long run, String step, String outline, String owner) {
        ModelVersionEntity entity = new ModelVersionEntity();
        entity.nameKey = graph.key(name);
        entity.version = greatest("version", name) + 1;
        entity.runNumber = run;
        entity.stepName = step;
        entity.outline = outline;
        String spelling =
                versions(name).stream().map(ModelVersion::name).findFirst().orElse(name);
        return describe(graph.add(entity, spelling, owner));
    }

    /** By name, and then the newest first. */
    public List<ModelVersion> all() {
        return list(" AND m.nameKey LIKE ?1 ORDER BY m.nameKey, m.version DESC", graph.anyKey());
    }

    /** The newest first. */
    public List<ModelVersion> versions(String name) {
        return list(" AND m.nameKey = ?1 ORDER BY m.version DESC", graph.key(name));
    }

    public List<ModelVersion> madeBy(long run) {
        return list(" AND m.runNumber = ?1 ORDER BY m.id", run);
    }

    public void promote(ModelVersion model) {
        entity(model).promotion = greatest("promotion", model.name()) + 1;
    }

    public void demote(ModelVersion model) {
        entity(model).promotion = 0;
    }

    public void remove(ModelVersion model) {
        entity(model).removed = true;
        entity(model).outline = "";
    }

    private ModelVersionEntity entity(ModelVersion model) {
        return graph.get(ModelVersionEntity.class, model.id());
    }

    private int greatest(String attribute, String name) {
        return graph.first(
                        Integer.class,
                        "SELECT MAX(m." + attribute + ") FROM ModelVersionEntity m WHERE m.nameKey = ?1",
                        graph.key(name))
                .orElse(0);
    }

    private List<ModelVersion> list(String rest, Object... parameters) {
        return graph.list(ModelVersionEntity.class, PRESENT + rest, parameters).stream()
                .map(ModelRepository::describe)
                .toList();
    }

    private static ModelVersion describe(ModelVersionEntity model) {
        return new ModelVersion(
                model.id(),
                model.name(),
                model.version,
                model.runNumber,
                model.stepName,
                model.promotion,
                model.outline,
                model.owner(),
                model.created());
    }
}
