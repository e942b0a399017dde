package org.polymine.service.internal.task;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.polymine.api.RefusedException;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.table.Cells;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.worker.Plan;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.Errand;
import org.polymine.service.internal.load.Fetched;
import org.polymine.service.internal.load.Fetcher;
import org.polymine.service.internal.worker.QuickRuns;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.task.StepPreview;
import org.polymine.warehouse.store.StoredTable;
import org.polymine.warehouse.store.TableQuery;

/** Computes one step of a document in a worker, on all its rows but a database's, and keeps nothing. */
final class Previews {
    private static final int ROWS = 100;
    private static final int DATABASE_ROWS = 10_000;

    /** No step of a user's can have this name. */
    private static final String OUTPUT = "(preview)";

    private final Storage storage;
    private final QuickRuns runs;
    private final Fetcher fetcher;

    Previews(Storage storage, WorkerPool workers, Fetcher fetcher) {
        this.fetcher = fetcher;
        this.storage = storage;
        this.runs = new QuickRuns(workers, storage.folders(), "preview", "Run the task instead.");
    }

    /** The task holds only that step and those that it needs. */
    StepPreview of(Task task, String step) {
        Pins previewed = storage.metadata().call(metadata -> {
            Pins pins = new HomeCatalog(metadata).pin(task);
            List<Step> steps = new ArrayList<>(pins.task().steps());
            Step last = steps.get(steps.size() - 1);
            steps.removeIf(Step.Publish.class::isInstance);
            steps.add(last instanceof Step.Publish publish ? publish : new Step.Publish(OUTPUT, step, null, OUTPUT));
            return new Pins(task.withSteps(steps), pins.tables(), pins.models(), pins.plugins(), null);
        });
        return runs.inTurn(folder -> compute(previewed, folder));
    }

    private StepPreview compute(Pins previewed, Path folder) throws IOException {
        Map<String, Plan.Rows> fetched = new HashMap<>();
        try {
            List<String> notes = new ArrayList<>();
            previewed
                    .fetchingSteps()
                    .forEach(source -> fetched.put(source.name(), fetch(previewed.task(), source, notes::add)));
            Plan plan = storage.metadata().call(metadata -> previewed.toPlan(metadata, storage.folders(), fetched));
            notes.addAll(runs.compute(plan, folder));
            Path output = folder.resolve(Plan.resultFolder(plan.task().steps().size() - 1));
            StoredTable rows = StoredResult.read(output).parts().get(0).table();
            return new StepPreview(storage.warehouse().page(output, rows, TableQuery.ALL, 0, ROWS), rows.rows(), notes);
        } finally {
            fetched.values().forEach(rows -> Folders.delete(Path.of(rows.folder())));
        }
    }

    private Plan.Rows fetch(Task task, Step.Source source, Consumer<String> notes) {
        long deadline = System.nanoTime() + QuickRuns.LIMIT.toNanos();
        try {
            Fetched fetched = Errand.run(
                    errand -> fetcher.forStep(task, source, DATABASE_ROWS, errand),
                    () -> System.nanoTime() - deadline > 0);
            fetched.notes().forEach(notes);
            if (source.connection() != null && fetched.table().rows() == DATABASE_ROWS) {
                notes.accept("The preview has only the first " + Cells.count(DATABASE_ROWS, "row") + " of '"
                        + source.name() + "'. A run reads all.");
            }
            return fetched.rows();
        } catch (CancellationException late) {
            throw new RefusedException(
                    "Reading '" + source.name() + "' takes too long for a preview. Run the task instead.", late);
        }
    }
}
