package org.polymine.service.internal.worker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;
import org.polymine.engine.worker.Plan;
import org.polymine.engine.worker.Reply;
import org.polymine.engine.worker.Request;
import org.polymine.service.internal.home.Folders;

/** Runs plans for someone who waits. They leave no record and pass the queue by, so they have limits of their own. */
public final class QuickRuns {
    public static final Duration LIMIT = Duration.ofMinutes(2);

    private final WorkerPool workers;
    private final Folders folders;
    private final String noun;
    private final String remedy;
    private final Semaphore turns;

    /** The noun and the remedy are for messages. */
    public QuickRuns(WorkerPool workers, Folders folders, String noun, String remedy) {
        this.workers = workers;
        this.folders = folders;
        this.noun = noun;
        this.remedy = remedy;
        this.turns = new Semaphore(workers.limits().workers(), true);
    }

    public interface Work<T> {
        T in(Path folder) throws IOException;
    }

    /** Waits for a turn, and lends a scratch folder for as long as it lasts. */
    public <T> T inTurn(Work<T> work) {
        Path folder = folders.newScratchPath();
        turns.acquireUninterruptibly();
        try {
            return work.in(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            turns.release();
            Folders.delete(folder);
        }
    }

    /** Leaves the results in the folder, and returns the steps' notes. */
    public List<String> compute(Plan plan, Path folder) throws IOException {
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
                "took more than " + Cells.count(limit.toSeconds(), "second") + ". " + remedy);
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
                        : "The " + noun + " " + (end instanceof Reply.Died died ? died.deed() : "was stopped."));
    }
}
