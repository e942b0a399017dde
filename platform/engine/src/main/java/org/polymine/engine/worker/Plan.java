package org.polymine.engine.worker;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.polymine.engine.method.Library;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.task.SavedModel;
import org.polymine.engine.task.Task;
import org.polymine.warehouse.store.StoredTable;
import org.polymine.warehouse.store.Warehouse;

/**
 * A planned task with all that it reads pinned. A worker needs nothing else.
 *
 * @param tables by source step
 * @param models by model step
 * @param plugins by the reference that recipes name them with
 * @param done the steps that need not run. The results of those that have any lie in the run's folder already
 */
public record Plan(
        Task task,
        Map<String, Rows> tables,
        Map<String, Model> models,
        Map<String, PluginPin> plugins,
        Set<String> done) {
    public Plan(Task task, Map<String, Rows> tables, Map<String, Model> models, Map<String, PluginPin> plugins) {
        this(task, tables, models, plugins, Set.of());
    }

    public Plan without(Set<String> steps) {
        return new Plan(task, tables, models, plugins, steps);
    }

    public record Rows(String folder, StoredTable table) {}

    /**
     * A stored result that holds a model.
     *
     * @param makers for each plugin of its opaque parts, by the model's own reference, that in the plan's plugins
     * @param segments the names of its clusters, or none
     */
    public record Model(String folder, String version, Map<String, String> makers, List<String> segments) {
        SavedModel open(Warehouse warehouse, Library library) {
            try {
                return new SavedModel(
                        StoredResult.read(Path.of(folder))
                                .open(Path.of(folder), warehouse)
                                .withSegments(segments),
                        version,
                        reference -> library.algorithm(requireNonNull(makers.get(reference))));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    public record PluginPin(String version, String sha256) {}

    /** Where a step's result goes within its run's folder; by position, since file systems differ on names. */
    public static String resultFolder(int position) {
        return "step-" + position;
    }
}
