package org.polymine.service.internal.model;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.polymine.api.RefusedException;
import org.polymine.engine.method.Library;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.score.RowScores;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.table.Cells;
import org.polymine.engine.task.Task;
import org.polymine.engine.work.RunContext;
import org.polymine.engine.work.Workspace;
import org.polymine.engine.worker.Plan;
import org.polymine.engine.worker.Reply;
import org.polymine.engine.worker.Request;
import org.polymine.metadata.model.ModelVersion;
import org.polymine.service.Polymine;
import org.polymine.service.internal.home.Recent;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.plugin.Versions;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.internal.worker.WorkerProcess;
import org.polymine.service.model.Models;

/**
 * Scores a few rows at once. A standard form is scored here, since that runs no plugin's code, and an opaque one in a
 * worker. Neither waits for the metadata while no model has changed.
 */
final class LiveScoring {
    private static final int MODELS_KEPT_OPEN = 16;
    private static final int REFERENCES_KEPT = 1000;
    private static final Duration OPAQUE_LIMIT = Duration.ofSeconds(30);

    private final Storage storage;
    private final WorkerPool workers;
    private final RunContext context;
    private final Recent<Lookup, Found> found = new Recent<>(REFERENCES_KEPT);
    private final Recent<Plan.Model, Scorer> scorers = new Recent<>(MODELS_KEPT_OPEN);

    /** A burst of requests must not start a worker each. */
    private final Semaphore turns;

    /** A reference means the same until the models have been changed once more. */
    private record Lookup(String reference, long changes) {}

    private record Found(Plan.Model model, Map<String, Plan.PluginPin> plugins) {}

    LiveScoring(Storage storage, WorkerPool workers) {
        this.storage = storage;
        this.workers = workers;
        this.turns = new Semaphore(workers.limits().workers(), true);
        // With one thread and no output, a workspace holds nothing that needs closing.
        this.context = new Workspace(1, storage.folders().scratch()).context(Task.DEFAULT_SEED, fraction -> {});
    }

    Models.Scores score(String reference, List<Map<String, String>> rows, int reasons) {
        long changes = storage.changes().count(Polymine.Topic.MODELS)
                + storage.changes().count(Polymine.Topic.PLUGINS);
        Found version = found.get(new Lookup(reference, changes), () -> find(reference));
        RowScores scores = version.plugins().isEmpty()
                ? RowScores.of(
                        scorers.get(version.model(), () -> open(version.model()))
                                .fresh(),
                        rows,
                        reasons)
                : inWorker(version, rows, reasons);
        return new Models.Scores(version.model().version(), scores.rows(), scores.warnings());
    }

    private Found find(String reference) {
        return storage.metadata().call(metadata -> {
            Registry registry = new Registry(metadata);
            ModelVersion version = registry.find(reference);
            ModelOutline outline = ModelOutline.of(version);
            if (outline.rules()) {
                throw new RefusedException(
                        version.reference()
                                + " is a set of association rules, which scores no single rows. Apply it to a table of baskets in a task, to get suggestions.");
            }
            Map<String, Plan.PluginPin> plugins = outline.plugins();
            plugins.values()
                    .forEach(pin -> Versions.enabled(
                            metadata.plugins().find(pin.sha256()).orElseThrow()));
            return new Found(registry.toPlan(version, storage.folders()), plugins);
        });
    }

    private Scorer open(Plan.Model model) {
        Library none = reference -> {
            throw new IllegalStateException("The server runs no plugin");
        };
        StoredResult result = resultOf(model);
        return new Scorer(requireNonNull(result.model()).named(model.segments()), result.algorithm(), none, context);
    }

    private static StoredResult resultOf(Plan.Model model) {
        try {
            return StoredResult.read(Path.of(model.folder()));
        } catch (IOException | IllegalArgumentException damaged) {
            throw new RefusedException(
                    "The files of the model " + model.version()
                            + " are missing or damaged. Restore them from a backup.",
                    damaged);
        }
    }

    private RowScores inWorker(Found version, List<Map<String, String>> rows, int reasons) {
        turns.acquireUninterruptibly();
        try {
            WorkerProcess worker = workers.take();
            Reply.End end = worker.askWithin(
                    new Request.Score(
                            version.model(),
                            version.plugins(),
                            storage.folders().pluginStore().toString(),
                            workers.limits().pluginStart(),
                            rows,
                            reasons),
                    reply -> {},
                    OPAQUE_LIMIT,
                    "took more than " + Cells.count(OPAQUE_LIMIT.toSeconds(), "second") + ".");
            // A refused row does a worker no harm.
            workers.giveBack(worker, end instanceof Reply.Scored || end instanceof Reply.Failed);
            if (end instanceof Reply.Scored scored) {
                return scored.scores();
            }
            throw new RefusedException(
                    end instanceof Reply.Failed failed
                            ? failed.message()
                            : "The model's plugin " + (end instanceof Reply.Died died ? died.deed() : "stopped."));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            turns.release();
        }
    }
}
