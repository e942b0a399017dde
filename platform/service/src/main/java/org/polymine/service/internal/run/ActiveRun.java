package org.polymine.service.internal.run;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.json.Json;
import org.polymine.engine.work.Failures;
import org.polymine.engine.worker.Plan;
import org.polymine.engine.worker.Reply;
import org.polymine.engine.worker.Request;
import org.polymine.metadata.run.Run;
import org.polymine.service.Polymine;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.task.Pins;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.internal.worker.WorkerProcess;

/** A run from its start in a worker to its recorded end. */
final class ActiveRun {
    static final String INTERRUPTED =
            "Polymine stopped while this run was under way. Nothing was published; run the task again.";
    private static final long MILLIS_TO_STOP = 1200;

    private final Storage storage;
    private final WorkerPool workers;
    private final Run run;
    private final StepStates steps;
    private final RunLog log;
    private @Nullable WorkerProcess worker;
    /** How the run ends, where that was settled from outside before the worker had finished. */
    private Reply.@Nullable End verdict;

    private boolean finished;

    ActiveRun(Storage storage, WorkerPool workers, Run run) {
        this.storage = storage;
        this.workers = workers;
        this.run = run;
        this.steps = StepStates.of(run);
        this.log = new RunLog(storage.folders().log(run.number()));
    }

    StepStates steps() {
        return steps;
    }

    void execute() {
        log.add("Started " + run.task() + ", revision " + run.revision() + ", on Polymine " + run.platformVersion()
                + " and Java " + run.javaVersion() + ".");
        Reply.End end;
        try {
            Pins pins = Json.read(run.pins(), Pins.class);
            end = inWorker(storage.metadata().call(pins::toPlan));
            if (end instanceof Reply.Succeeded) {
                log.add("All steps are done.");
                RunCommit.commit(storage, run, pins.task(), steps);
                storage.changes().announce(Polymine.Topic.TABLES);
                return;
            }
        } catch (IOException | RuntimeException | VirtualMachineError failure) {
            end = new Reply.Failed(Failures.describe(failure));
        }
        String message = end instanceof Reply.Failed failed ? failed.message() : null;
        log.add(message == null ? "Cancelled." : "Failed. " + message);
        storage.metadata()
                .run(metadata -> metadata.runs()
                        .end(
                                run,
                                message == null ? Run.State.CANCELLED : Run.State.FAILED,
                                steps.stopped().toJson(),
                                message));
        Folders.delete(storage.folders().results(run.number()));
    }

    private Reply.End inWorker(Plan plan) throws IOException {
        Folders folders = storage.folders();
        Request request = new Request.Run(
                plan,
                folders.warehouse().toString(),
                folders.pluginStore().toString(),
                folders.results(run.number()).toString());
        WorkerProcess taken = workers.take();
        Reply.End end = new Reply.Cancelled();
        try {
            if (attach(taken)) {
                end = taken.ask(request, this::hear);
            }
        } finally {
            end = finish(end);
            workers.giveBack(taken, end instanceof Reply.Succeeded);
        }
        return end;
    }

    private synchronized boolean attach(WorkerProcess taken) {
        worker = taken;
        return verdict == null;
    }

    private synchronized Reply.End finish(Reply.End workersOwn) {
        finished = true;
        return requireNonNullElse(verdict, workersOwn);
    }

    private void hear(Reply reply) {
        if (reply instanceof Reply.Log line) {
            log.printed(line.text());
        } else {
            steps.update(reply);
        }
        storage.changes().announce(Polymine.Topic.RUNS);
    }

    /** Asks the worker to stop and then kills it. Returns false where it had finished already. */
    synchronized boolean stop(Reply.End reason) {
        if (!finished && verdict == null) {
            verdict = reason;
            WorkerProcess running = worker;
            if (running != null) {
                CompletableFuture.delayedExecutor(MILLIS_TO_STOP, TimeUnit.MILLISECONDS)
                        .execute(running::kill);
                // On a thread of its own, since a worker that reads nothing would hold the caller up.
                new Thread(() -> askToStop(running), "polymine-cancel").start();
            }
        }
        return verdict != null;
    }

    private void askToStop(WorkerProcess running) {
        try {
            running.send(new Request.Cancel());
        } catch (IOException gone) {
            // It has stopped already.
        }
    }
}
