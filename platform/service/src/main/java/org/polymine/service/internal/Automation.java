package org.polymine.service.internal;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.alert.AlertRules;
import org.polymine.service.alert.Alerts;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.alert.AlertRuleService;
import org.polymine.service.internal.alert.AlertService;
import org.polymine.service.internal.alert.Courier;
import org.polymine.service.internal.alert.Watch;
import org.polymine.service.internal.home.Changes;
import org.polymine.service.internal.home.Duty;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.schedule.ScheduleService;
import org.polymine.service.internal.schedule.Scheduler;
import org.polymine.service.schedule.Schedules;

/** A home's schedules and alerts, and the threads on which a server attends to them. */
final class Automation implements AutoCloseable {
    private static final long MILLIS_BEFORE_FIRST_LOOK = 1000;
    private static final long MILLIS_BETWEEN_LOOKS = 400;
    private static final int SECONDS_TO_CLOSE = 5;

    final Scheduler scheduler;
    final Watch watch;
    final Courier courier;
    final Schedules schedules;
    final Alerts alerts;
    final AlertRules alertRules;

    private final List<Duty> duties;

    /** A thread for each duty, so that a slow mail server or a long check delays no schedule. None starts before it is needed. */
    private final ScheduledExecutorService threads;

    Automation(
            Storage storage,
            Rights rights,
            Clock clock,
            boolean server,
            String platformVersion,
            Runnable startWaitingRuns) {
        scheduler = new Scheduler(storage, clock, platformVersion, startWaitingRuns);
        watch = new Watch(storage, clock);
        courier = new Courier(storage, clock);
        schedules = new ScheduleService(storage, rights, clock);
        alerts = new AlertService(storage, rights, clock, courier, server ? () -> {} : watch::catchUp);
        alertRules = new AlertRuleService(storage, rights, clock);
        Changes changes = storage.changes();
        duties = !server
                ? List.of()
                : List.of(
                        new Duty(changes, clock, Set.of(Topic.RUNS, Topic.TABLES, Topic.SCHEDULES), scheduler::round),
                        new Duty(
                                changes,
                                clock,
                                Set.of(Topic.RUNS, Topic.TABLES, Topic.SCHEDULES, Topic.ALERTS),
                                watch::round),
                        new Duty(changes, clock, Set.of(Topic.ALERTS), courier::round));
        threads = Executors.newScheduledThreadPool(duties.size(), work -> {
            Thread thread = new Thread(work, "polymine-automation");
            thread.setDaemon(true);
            return thread;
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A duty logs its own failures.
    void start() {
        duties.forEach(duty -> threads.scheduleWithFixedDelay(
                duty, MILLIS_BEFORE_FIRST_LOOK, MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS));
    }

    /** Without an interrupt, which Derby takes as a reason to close its connection. */
    @Override
    public void close() {
        threads.shutdown();
        try {
            threads.awaitTermination(SECONDS_TO_CLOSE, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
