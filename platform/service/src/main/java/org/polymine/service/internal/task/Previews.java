package org.polymine.service.internal.task;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.polymine.api.RefusedException;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.table.Cells;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.worker.Plan;
import org.polymine.engine.worker.Reply;
import org.polymine.engine.worker.Request;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.Errand;
import org.polymine.service.internal.load.Fetched;
import org.polymine.service.internal.load.Fetcher;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.internal.worker.WorkerProcess;
import org.polymine.service.task.StepPreview;
import org.polymine.warehouse.store.StoredTable;
import org.polymine.warehouse.store.TableQuery;

/** Computes one step of a document in a worker, on all its rows but a database's, and keeps nothing. */
final class Previews {
    private static final int ROWS = 100;
    private static final int DATABASE_ROWS = 10_000;
    private static final Duration LIMIT = Duration.ofMinutes(2);

    /** No step of a user's can have this name. */
    private static final String OUTPUT = "(preview)";

    private final Storage storage;
    private final WorkerPool workers;
    private final Fetcher fetcher;

    /** Previews do not wait in the queue, so they have a limit of their own. */
    private final Semaphore turns;

    Previews(Storage storage, WorkerPool workers, Fetcher fetcher) {
        this.fetcher = fetcher;
        this.storage = storage;
        this.workers = workers;
        this.turns = new Semaphore(workers.limits().workers(), true);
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
        Path folder = storage.folders().newScratchPath();
        Map<String, Plan.Rows> fetched = new HashMap<>();
        turns.acquireUninterruptibly();
        try {
            List<String> notes = new ArrayList<>();
            previewed
                    .fetchingSteps()
                    .forEach(source -> fetched.put(source.name(), fetch(previewed.task(), source, notes::add)));
            Plan plan = storage.metadata().call(metadata -> previewed.toPlan(metadata, storage.folders(), fetched));
            notes.addAll(compute(plan, folder));
            Path output = folder.resolve(Plan.resultFolder(plan.task().steps().size() - 1));
            StoredTable rows = StoredResult.read(output).parts().get(0).table();
            return new StepPreview(storage.warehouse().page(output, rows, TableQuery.ALL, 0, ROWS), rows.rows(), notes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            turns.release();
            Folders.delete(folder);
            fetched.values().forEach(rows -> Folders.delete(Path.of(rows.folder())));
        }
    }

    private Plan.Rows fetch(Task task, Step.Source source, Consumer<String> notes) {
        long deadline = System.nanoTime() + LIMIT.toNanos();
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

    private List<String> compute(Plan plan, Path folder) throws IOException {
        Folders folders = storage.folders();
        Duration limit = Collections.min(List.of(LIMIT, workers.limits().runTime()));
        List<String> notes = new CopyOnWriteArrayList<>();
        WorkerProcess worker = workers.take();
        Reply.End end = worker.askWithin(
                new Request.Run(
                        plan,
                        folders.pluginStore().toString(),
                        folder.toString(),
                        workers.limits().pluginStart()),
                reply -> {
                    if (reply instanceof Reply.StepSucceeded done) {
                        notes.addAll(done.notes());
                    }
                },
                limit,
                "took more than " + Cells.count(limit.toSeconds(), "second") + ". Run the task instead.");
        // A mistake in a formula is common here, and does a worker no harm.
        workers.giveBack(
                worker,
                end instanceof Reply.Succeeded
                        || (end instanceof Reply.Failed && plan.plugins().isEmpty()));
        if (end instanceof Reply.Succeeded) {
            return notes;
        }
        throw new RefusedException(
                end instanceof Reply.Failed failed
                        ? failed.message()
                        : "The preview " + (end instanceof Reply.Died died ? died.deed() : "was stopped."));
    }
}
