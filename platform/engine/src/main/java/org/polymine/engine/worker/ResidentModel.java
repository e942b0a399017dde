package org.polymine.engine.worker;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.score.RowScores;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.task.SavedModel;
import org.polymine.engine.task.Task;
import org.polymine.engine.work.Workspace;
import org.polymine.warehouse.store.Warehouse;

/** The opaque model that a worker last scored rows with, kept open for the next request. */
final class ResidentModel {
    private final WorkerPlugins plugins;
    private final Warehouse warehouse;
    private final Workspace workspace;
    private Plan.@Nullable Model model;
    private @Nullable Scorer scorer;

    ResidentModel(WorkerPlugins plugins, Warehouse warehouse, Path scratch) {
        this.plugins = plugins;
        this.warehouse = warehouse;
        this.workspace = new Workspace(1, scratch);
    }

    RowScores score(Request.Score request) throws IOException {
        if (scorer == null || !request.model().equals(model)) {
            forget();
            SavedModel saved = request.model()
                    .open(
                            warehouse,
                            plugins.libraryFor(request.plugins(), request.pluginFolder(), request.startLimit()));
            scorer = new Scorer(
                    saved.result().requireModel(),
                    saved.result().algorithm(),
                    saved.library(),
                    workspace.context(Task.DEFAULT_SEED, fraction -> {}));
            model = request.model();
        }
        return RowScores.of(scorer.fresh(), request.rows(), request.reasons());
    }

    /** For before its plugins are unloaded. */
    void forget() {
        scorer = null;
    }
}
