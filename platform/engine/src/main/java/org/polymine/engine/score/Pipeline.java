package org.polymine.engine.score;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.polymine.api.Clusters;
import org.polymine.api.Field;
import org.polymine.api.Model;
import org.polymine.api.Opaque;
import org.polymine.api.Transform;
import org.polymine.api.Tree;

/** A fitted recipe: its preparation, then its model. It has at least one stage, and all but the last are transforms. */
public record Pipeline(List<Model> stages) {
    public Pipeline {
        stages = List.copyOf(stages);
    }

    /** Drops the preparation of columns that the last model does not read, so that new rows need not have them. */
    public static Pipeline of(List<Model> fitted) {
        Model last = fitted.get(fitted.size() - 1);
        Set<String> read = inputs(last).map(Field::name).collect(Collectors.toSet());
        return new Pipeline(fitted.stream()
                .map(stage -> stage instanceof Transform transform && !(last instanceof Transform)
                        ? new Transform(transform.changes().stream()
                                .filter(change -> read.contains(change.field().name()))
                                .toList())
                        : stage)
                .toList());
    }

    public Model last() {
        return stages.get(stages.size() - 1);
    }

    /** The columns that new rows must have, as they were in training. */
    public List<Field> inputs() {
        Map<String, Field> byName = new LinkedHashMap<>();
        stages.stream().flatMap(Pipeline::inputs).forEach(field -> byName.putIfAbsent(field.name(), field));
        return List.copyOf(byName.values());
    }

    private static Stream<Field> inputs(Model model) {
        if (model instanceof Tree tree) {
            return tree.inputs().stream();
        } else if (model instanceof Opaque opaque) {
            return opaque.inputs().stream();
        } else if (model instanceof Clusters clusters) {
            return clusters.axes().stream().map(Clusters.Axis::field);
        }
        return ((Transform) model)
                .changes().stream()
                        .filter(change -> !(change instanceof Transform.Ignore))
                        .map(Transform.Change::field);
    }
}
