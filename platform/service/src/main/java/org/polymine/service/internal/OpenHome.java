package org.polymine.service.internal;

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.service.account.Tokens;
import org.polymine.service.alert.AlertRules;
import org.polymine.service.alert.Alerts;
import org.polymine.service.catalog.Catalog;
import org.polymine.service.comparison.Comparisons;
import org.polymine.service.connection.Connections;
import org.polymine.service.cube.Cubes;
import org.polymine.service.explore.Explorer;
import org.polymine.service.internal.account.AccountService;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.account.TokenService;
import org.polymine.service.internal.catalog.CatalogService;
import org.polymine.service.internal.comparison.ComparisonService;
import org.polymine.service.internal.connection.ConnectionService;
import org.polymine.service.internal.connection.Databases;
import org.polymine.service.internal.cube.CubeService;
import org.polymine.service.internal.explore.ExplorerService;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.AllowedFolders;
import org.polymine.service.internal.load.Fetcher;
import org.polymine.service.internal.load.Transfers;
import org.polymine.service.internal.model.ModelService;
import org.polymine.service.internal.plugin.PluginService;
import org.polymine.service.internal.result.ResultService;
import org.polymine.service.internal.rule.KnownRules;
import org.polymine.service.internal.rule.RuleService;
import org.polymine.service.internal.run.RehearsalService;
import org.polymine.service.internal.run.RunQueue;
import org.polymine.service.internal.run.RunService;
import org.polymine.service.internal.sample.SampleService;
import org.polymine.service.internal.table.CurationService;
import org.polymine.service.internal.table.Retention;
import org.polymine.service.internal.table.TableService;
import org.polymine.service.internal.task.TaskService;
import org.polymine.service.internal.task.TemplateService;
import org.polymine.service.internal.worker.Limits;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.model.Models;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.result.Results;
import org.polymine.service.rule.Rules;
import org.polymine.service.run.Rehearsals;
import org.polymine.service.run.Runs;
import org.polymine.service.sample.Samples;
import org.polymine.service.schedule.Schedules;
import org.polymine.service.table.Curation;
import org.polymine.service.table.Tables;
import org.polymine.service.task.Tasks;
import org.polymine.service.task.Templates;

/** One home's services, wired together. */
final class OpenHome implements Polymine, AutoCloseable {
    /** Long enough that a first worker does not compete with the rest of the server's start. */
    private static final int SECONDS_BEFORE_FIRST_WORKER = 2;

    private final Storage storage;
    private final Rights rights = new Rights();
    private final WorkerPool workers;
    private final RunQueue queue;
    private final Accounts accounts;
    private final TokenService tokens;
    private final Tables tables;
    private final Retention retention;
    private final Curation curation;
    private final Explorer explorer;
    private final Connections connections;
    private final Cubes cubes;
    private final Catalog catalog;
    private final Tasks tasks;
    private final Runs runs;
    private final ResultService results;
    private final Rules rules;
    private final Models models;
    private final Comparisons comparisons;
    private final RehearsalService rehearsals;
    private final PluginService plugins;
    private final Samples samples;
    private final Automation automation;

    OpenHome(Settings settings, String platformVersion) throws IOException {
        Limits limits = Limits.read(settings);
        this.storage = Storage.open(settings.home(), settings.product());
        this.workers = new WorkerPool(settings, limits, storage.folders());
        Databases databases = new Databases(storage, settings.product());
        this.retention = new Retention(storage, limits.keepVersions());
        Transfers transfers = new Transfers(
                new Fetcher(storage, databases, new AllowedFolders(limits.allowedFolders(), settings.home())),
                databases,
                retention);
        this.queue = new RunQueue(storage, workers, transfers, settings, platformVersion);
        this.tokens = new TokenService(storage.metadata(), rights, Instant::now);
        this.accounts = new AccountService(storage.metadata(), rights, tokens, settings.ownerToken());
        this.tables = new TableService(storage, rights, transfers);
        this.curation = new CurationService(storage, rights, retention);
        this.explorer = new ExplorerService(storage, rights);
        this.connections = new ConnectionService(storage, rights, databases);
        this.cubes = new CubeService(storage, rights, workers);
        this.catalog = new CatalogService(storage, rights, databases);
        this.tasks = new TaskService(storage, rights, workers, transfers.fetcher());
        this.runs = new RunService(storage, rights, queue);
        KnownRules known = new KnownRules(storage);
        this.results = new ResultService(storage, rights, known);
        this.rules = new RuleService(rights, results, known);
        this.models = new ModelService(storage, rights, workers);
        this.comparisons = new ComparisonService(storage, rights);
        this.rehearsals = new RehearsalService(storage, rights, queue, comparisons);
        this.plugins = new PluginService(storage, rights, workers);
        this.automation = new Automation(
                storage, rights, Clock.systemUTC(), settings.server(), platformVersion, queue::startWaiting);
        this.samples = new SampleService(rights, tables, tasks, cubes);
    }

    void start(Settings settings) throws IOException {
        Limits.offerFile(settings.home());
        storage.changes().subscribe(topic -> {
            if (topic == Topic.PLUGINS) {
                rehearsals.cancelWithdrawn();
            }
        });
        plugins.start(settings);
        if (settings.server()) {
            retention.applyToAll();
        }
        queue.startWaiting();
        automation.start();
        CompletableFuture.delayedExecutor(SECONDS_BEFORE_FIRST_WORKER, TimeUnit.SECONDS)
                .execute(workers::warmUp);
    }

    @Override
    public Accounts accounts() {
        return accounts;
    }

    @Override
    public Tokens tokens() {
        return tokens;
    }

    @Override
    public Templates templates() {
        return new TemplateService(rights, storage);
    }

    @Override
    public Tables tables() {
        return tables;
    }

    @Override
    public Curation curation() {
        return curation;
    }

    @Override
    public Explorer explorer() {
        return explorer;
    }

    @Override
    public Connections connections() {
        return connections;
    }

    @Override
    public Cubes cubes() {
        return cubes;
    }

    @Override
    public Catalog catalog() {
        return catalog;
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
    public Rules rules() {
        return rules;
    }

    @Override
    public Models models() {
        return models;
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
    public Schedules schedules() {
        return automation.schedules;
    }

    @Override
    public Alerts alerts() {
        return automation.alerts;
    }

    @Override
    public AlertRules alertRules() {
        return automation.alertRules;
    }

    /** For tests that play the part of a worker. */
    Storage storage() {
        return storage;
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
                queue;
                automation) {
            plugins.close();
        }
    }
}
