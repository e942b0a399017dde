package org.polymine.service.internal;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.service.comparison.Comparisons;
import org.polymine.service.internal.account.AccountService;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.comparison.ComparisonService;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.plugin.PluginService;
import org.polymine.service.internal.result.ResultService;
import org.polymine.service.internal.run.RehearsalService;
import org.polymine.service.internal.run.RunQueue;
import org.polymine.service.internal.run.RunService;
import org.polymine.service.internal.sample.SampleService;
import org.polymine.service.internal.table.TableService;
import org.polymine.service.internal.task.TaskService;
import org.polymine.service.internal.worker.Limits;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.result.Results;
import org.polymine.service.run.Rehearsals;
import org.polymine.service.run.Runs;
import org.polymine.service.sample.Samples;
import org.polymine.service.table.Tables;
import org.polymine.service.task.Tasks;

/** One home's services, wired together. */
final class OpenHome implements Polymine, AutoCloseable {
    /** Long enough that a first worker does not compete with the rest of the server's start. */
    private static final int SECONDS_BEFORE_FIRST_WORKER = 2;

    private final Storage storage;
    private final Rights rights = new Rights();
    private final WorkerPool workers;
    private final RunQueue queue;
    private final Accounts accounts;
    private final Tables tables;
    private final Tasks tasks;
    private final Runs runs;
    private final Results results;
    private final Comparisons comparisons;
    private final RehearsalService rehearsals;
    private final PluginService plugins;
    private final Samples samples;

    OpenHome(Settings settings, String platformVersion) throws IOException {
        Limits limits = Limits.read(settings);
        this.storage = Storage.open(settings.home(), settings.product());
        this.workers = new WorkerPool(settings, limits, storage.folders());
        this.queue = new RunQueue(storage, workers, settings, platformVersion);
        this.accounts = new AccountService(storage.metadata(), rights, settings.ownerToken());
        this.tables = new TableService(storage, rights);
        this.tasks = new TaskService(storage, rights, workers);
        this.runs = new RunService(storage, rights, queue);
        this.results = new ResultService(storage, rights);
        this.comparisons = new ComparisonService(storage, rights);
        this.rehearsals = new RehearsalService(storage, rights, queue, comparisons);
        this.plugins = new PluginService(storage, rights, workers);
        this.samples = new SampleService(rights, tables, tasks);
    }

    void start(Settings settings) throws IOException {
        Limits.offerFile(settings.home());
        storage.changes().subscribe(topic -> {
            if (topic == Topic.PLUGINS) {
                rehearsals.cancelWithdrawn();
            }
        });
        plugins.start(settings);
        queue.startWaiting();
        CompletableFuture.delayedExecutor(SECONDS_BEFORE_FIRST_WORKER, TimeUnit.SECONDS)
                .execute(workers::warmUp);
    }

    @Override
    public Accounts accounts() {
        return accounts;
    }

    @Override
    public Tables tables() {
        return tables;
    }

    @Override
    public Tasks tasks() {
        return tasks;
    }

    @Override
    public Runs runs() {
        return runs;
    }

    @Override
    public Results results() {
        return results;
    }

    @Override
    public Plugins plugins() {
        return plugins;
    }

    @Override
    public Comparisons comparisons() {
        return comparisons;
    }

    @Override
    public Rehearsals rehearsals() {
        return rehearsals;
    }

    @Override
    public Samples samples() {
        return samples;
    }

    @Override
    public Subscription subscribe(Caller caller, Consumer<Topic> listener) {
        rights.requireUser(caller);
        return storage.changes().subscribe(listener);
    }

    @Override
    public void close() throws IOException {
        try (storage;
                workers;
                queue) {
            plugins.close();
        }
    }
}
