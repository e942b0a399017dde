package org.polymine.service.internal.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.polymine.engine.worker.Reply;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.WaitingRun;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.Transfers;
import org.polymine.service.internal.worker.WorkerPool;

/** Starts queued runs, in the order of {@link FairShares}, as workers come free. The queue itself is the metadata, so it outlives a restart. */
public final class RunQueue implements AutoCloseable {
    private static final int SECONDS_TO_CLOSE = 10;

    private final Storage storage;
    private final WorkerPool workers;
    private final Transfers transfers;
    private final String platformVersion;
    private final int concurrency;
    /** A single command starts no run that it found waiting, since it would not stay for the end. */
    private final long leftAloneUpTo;

    private final Map<Long, ActiveRun> active = new ConcurrentHashMap<>();
    private final FairShares shares = new FairShares();
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> new Thread(work, "polymine-run"));

    /** Fails the runs that a crash left running. */
    public RunQueue(
            Storage storage, WorkerPool workers, Transfers transfers, Settings settings, String platformVersion) {
        this.transfers = transfers;
        this.storage = storage;
        this.workers = workers;
        this.platformVersion = platformVersion;
        this.concurrency = workers.limits().workers();
        this.leftAloneUpTo = settings.server()
                ? 0
                : storage.metadata().call(metadata -> metadata.runs().lastNumber());
        storage.metadata().run(metadata -> {
            for (Run run : metadata.runs().running()) {
                Folders.delete(storage.folders().results(run.number()));
                metadata.runs()
                        .end(run, Run.State.FAILED, StepStates.of(run).stopped().toJson(), ActiveRun.INTERRUPTED);
            }
        });
    }

    public String platformVersion() {
        return platformVersion;
    }

    public synchronized void startWaiting() {
        while (!threads.isShutdown() && active.size() < concurrency) {
            Optional<Run> next = storage.metadata()
                    .call(metadata -> next(metadata)
                            .map(queued -> metadata.runs()
                                    .start(
                                            queued,
                                            platformVersion,
                                            Runtime.version().toString())));
            if (next.isEmpty()) {
                break;
            }
            start(next.get());
        }
        storage.changes().announce(Polymine.Topic.RUNS);
    }

    /** A rehearsal's runs go one at a time, so that they do not skew each other's times. */
    private Optional<Run> next(Metadata metadata) {
        return waiting(metadata, leftAloneUpTo).stream()
                .findFirst()
                .filter(run -> !run.rehearsal() || active.values().stream().noneMatch(ActiveRun::isRehearsal))
                .flatMap(run -> metadata.runs().find(run.number()));
    }

    /** The queued runs that are numbered above {@code after}, in the order in which they would start. */
    List<WaitingRun> waiting(Metadata metadata, long after) {
        return shares.order(
                metadata.runs().waiting(after),
                active.values().stream().map(ActiveRun::asWaiting).toList());
    }

    private void start(Run run) {
        ActiveRun started = new ActiveRun(storage, workers, transfers, run);
        shares.started(started.asWaiting());
        active.put(run.number(), started);
        threads.execute(() -> {
            try {
                started.execute();
            } finally {
                active.remove(run.number());
                startWaiting();
            }
        });
    }

    /** Returns false where the run has ended. */
    synchronized boolean cancel(long number) {
        ActiveRun running = active.get(number);
        if (running != null) {
            return running.stop(new Reply.Cancelled());
        }
        boolean wasQueued = storage.metadata().call(metadata -> {
            Optional<Run> queued = metadata.runs().find(number).filter(run -> run.state() == Run.State.QUEUED);
            queued.ifPresent(run -> metadata.runs()
                    .end(run, Run.State.CANCELLED, StepStates.of(run).stopped().toJson(), null));
            return queued.isPresent();
        });
        storage.changes().announce(Polymine.Topic.RUNS);
        return wasQueued;
    }

    /** Live while the run goes on, and as stored otherwise. */
    StepStates steps(Run run) {
        ActiveRun running = active.get(run.number());
        return running == null || run.state() != Run.State.RUNNING ? StepStates.of(run) : running.steps();
    }

    /** Fails the runs that are under way, and leaves the queued ones for the next start. */
    @Override
    public void close() {
        synchronized (this) {
            threads.shutdown();
            active.values().forEach(run -> run.stop(new Reply.Failed(ActiveRun.INTERRUPTED)));
        }
        try {
            threads.awaitTermination(SECONDS_TO_CLOSE, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
