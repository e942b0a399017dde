package org.polymine.service.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.polymine.metadata.Metadata;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.service.account.Tokens;
import org.polymine.service.account.Users;
import org.polymine.service.alert.AlertRules;
import org.polymine.service.alert.Alerts;
import org.polymine.service.audit.Audit;
import org.polymine.service.backup.Backups;
import org.polymine.service.catalog.Catalog;
import org.polymine.service.comparison.Comparisons;
import org.polymine.service.connection.Connections;
import org.polymine.service.cube.Cubes;
import org.polymine.service.explore.Explorer;
import org.polymine.service.internal.account.AccountService;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.account.Roster;
import org.polymine.service.internal.account.SignInThrottle;
import org.polymine.service.internal.account.Standings;
import org.polymine.service.internal.account.TokenService;
import org.polymine.service.internal.account.UserService;
import org.polymine.service.internal.audit.AuditLog;
import org.polymine.service.internal.audit.AuditService;
import org.polymine.service.internal.backup.BackupService;
import org.polymine.service.internal.connection.Drivers;
import org.polymine.service.internal.home.Orphans;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.plugin.PluginService;
import org.polymine.service.internal.project.ProjectService;
import org.polymine.service.internal.run.RehearsalService;
import org.polymine.service.internal.run.RunQueue;
import org.polymine.service.internal.schedule.Retirement;
import org.polymine.service.internal.status.Calls;
import org.polymine.service.internal.status.MonitorService;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.model.Models;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.project.Projects;
import org.polymine.service.result.Results;
import org.polymine.service.rights.Right;
import org.polymine.service.rule.Rules;
import org.polymine.service.run.Rehearsals;
import org.polymine.service.run.Runs;
import org.polymine.service.sample.Samples;
import org.polymine.service.schedule.Schedules;
import org.polymine.service.status.Monitor;
import org.polymine.service.table.Curation;
import org.polymine.service.table.Tables;
import org.polymine.service.task.Tasks;
import org.polymine.service.task.Templates;

/** One home's services, wired together behind its {@link Gate}. */
final class OpenHome implements Polymine, AutoCloseable {
    /** Long enough that a first worker does not compete with the rest of the server's start. */
    private static final int SECONDS_BEFORE_FIRST_WORKER = 2;

    private final Settings settings;
    private final Duration stopTime;
    private final Storage storage;
    private final Rights rights;
    private final WorkerPool workers;
    private final Drivers drivers;
    private final RunQueue queue;
    private final Accounts accounts;
    private final Standings standings;
    private final RehearsalService rehearsals;
    private final PluginService plugins;
    private final Rounds rounds = new Rounds();
    private final Map<Long, OpenProject> projects = new ConcurrentHashMap<>();
    private final Gate gate;
    private final Map<Class<?>, Object> guarded = new HashMap<>();

    OpenHome(Settings settings, String platformVersion) throws IOException {
        Setup setup = Setup.of(settings);
        this.settings = settings;
        stopTime = setup.stopTime();
        storage = Storage.open(settings.home(), settings.product(), setup.reserve());
        Roster roster = new Roster(storage.metadata());
        rights = new Rights(storage.metadata(), roster);
        workers = new WorkerPool(
                settings, setup.limits(), storage.folders(), storage.disk().reserve());
        drivers = new Drivers(storage, settings.product());
        queue = new RunQueue(storage, workers, number -> project(number).transfers, settings, platformVersion);
        rehearsals = new RehearsalService(storage, queue, number -> project(number).comparisons);
        plugins = new PluginService(storage, rights, workers);

        AuditLog audit = new AuditLog(storage.metadata());
        SignInThrottle throttle = new SignInThrottle(Instant::now);
        TokenService tokens = new TokenService(storage.metadata(), roster, rights, Instant::now);
        accounts = new AccountService(roster, tokens, audit, throttle, setup.providers(), settings.ownerToken());
        standings = new Standings(setup.providers(), roster, audit, storage.changes());

        Calls calls = new Calls();
        gate = new Gate(rights, audit, storage.disk(), calls);
        offer(Monitor.class, new MonitorService(storage, rights, workers, queue, calls));
        offer(Users.class, new UserService(roster, tokens, throttle, storage.changes(), this::stopWorkOf));
        offer(Tokens.class, tokens);
        offer(Audit.class, new AuditService(storage));
        offer(Backups.class, new BackupService(storage, settings.configuration(), platformVersion));
        offer(Plugins.class, plugins);
        offer(Rehearsals.class, rehearsals);
        Projects allProjects = new ProjectService(storage, roster, rights);
        guarded.put(Projects.class, gate.beforeEach(Projects.class, caller -> allProjects));
        offerInEach(Tables.class, project -> project.tables);
        offerInEach(Curation.class, project -> project.curation);
        offerInEach(Explorer.class, project -> project.explorer);
        offerInEach(Connections.class, project -> project.connections);
        offerInEach(Cubes.class, project -> project.cubes);
        offerInEach(Catalog.class, project -> project.catalog);
        offerInEach(Tasks.class, project -> project.tasks);
        offerInEach(Templates.class, project -> project.templates);
        offerInEach(Runs.class, project -> project.runs);
        offerInEach(Results.class, project -> project.results);
        offerInEach(Rules.class, project -> project.rules);
        offerInEach(Models.class, project -> project.models);
        offerInEach(Comparisons.class, project -> project.comparisons);
        offerInEach(Samples.class, project -> project.samples);
        offerInEach(Schedules.class, project -> project.automation.schedules);
        offerInEach(Alerts.class, project -> project.automation.alerts);
        offerInEach(AlertRules.class, project -> project.automation.alertRules);
    }

    private <T> void offer(Class<T> type, T service) {
        guarded.put(type, gate.before(type, service));
    }

    private <T> void offerInEach(Class<T> type, Function<OpenProject, T> service) {
        guarded.put(
                type,
                gate.beforeEach(
                        type,
                        caller -> service.apply(project(rights.projectOf(caller).number()))));
    }

    /** Never within a transaction, since a project's first use needs one. */
    OpenProject project(long number) {
        return projects.computeIfAbsent(
                number, unopened -> new OpenProject(storage.in(number), settings, rights, workers, queue, drivers));
    }

    private Stream<OpenProject> allProjects() {
        return rights.projects().stream().map(saved -> project(saved.number()));
    }

    void start() throws IOException {
        settings.configuration().offerFile();
        storage.changes().subscribe(topic -> {
            if (topic == Topic.PLUGINS) {
                rehearsals.cancelWithdrawn();
            }
        });
        standings.start();
        plugins.start(settings);
        if (settings.server()) {
            Orphans.finishDeletions(storage);
            storage.disk().watch(queue::failForWantOfRoom, queue::startWaiting);
            allProjects().forEach(project -> project.transfers.retention().applyToAll());
            rounds.start(() -> allProjects().map(project -> project.automation));
        }
        queue.startWaiting();
        CompletableFuture.delayedExecutor(SECONDS_BEFORE_FIRST_WORKER, TimeUnit.SECONDS)
                .execute(workers::warmUp);
    }

    /** Returns what is left of the time to stop. */
    Duration finishRuns() {
        Duration patience = settings.server() ? stopTime : Duration.ZERO;
        long began = System.nanoTime();
        queue.finish(Duration.ZERO);
        plugins.close();
        rounds.close();
        queue.finish(patience.minusNanos(System.nanoTime() - began));
        return patience.minusNanos(System.nanoTime() - began);
    }

    private void stopWorkOf(String user) {
        allProjects().map(project -> project.storage).forEach(project -> {
            project.metadata().run(metadata -> Retirement.disabled(metadata, user));
            project.changes().announce(Topic.SCHEDULES);
        });
        queue.cancelAllOf(user);
    }

    @Override
    public void checkMetadata() {
        storage.metadata().run(metadata -> metadata.projects().all());
    }

    @Override
    public Accounts accounts() {
        return accounts;
    }

    @Override
    public <T> T service(Class<T> type) {
        return type.cast(requireNonNull(guarded.get(type), type.getName()));
    }

    /** For tests that start nothing else. */
    Standings standings() {
        return standings;
    }

    /** For tests that play the part of a worker. */
    Rights rights() {
        return rights;
    }

    @Override
    public Subscription subscribe(Caller caller, Consumer<Topic> listener) {
        rights.require(caller, Right.USER);
        return storage.changes()
                .in(
                        rights.has(caller, Right.VIEWER) && rights.hasProject(caller.project())
                                ? rights.projectOf(caller).number()
                                : Metadata.WHOLE_HOME)
                .subscribe(listener);
    }

    @Override
    public void close() throws IOException {
        try (storage;
                workers;
                queue;
                standings;
                rounds) {
            plugins.close();
        }
    }
}
