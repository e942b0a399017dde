package org.polymine.service.internal;

import java.time.Clock;
import java.util.Set;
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

/** A project's schedules and alerts, and the duties by which a server attends to them. */
final class Automation {
    final Scheduler scheduler;
    final Watch watch;
    final Courier courier;
    final Schedules schedules;
    final Alerts alerts;
    final AlertRules alertRules;

    final Duty firing;
    final Duty watching;
    final Duty sending;

    Automation(
            Storage storage,
            Rights rights,
            Clock clock,
            boolean server,
            String platformVersion,
            Runnable startWaitingRuns) {
        scheduler = new Scheduler(storage, rights, clock, platformVersion, startWaitingRuns);
        watch = new Watch(storage, clock);
        courier = new Courier(storage, clock);
        schedules = new ScheduleService(storage, clock);
        alerts = new AlertService(storage, rights, clock, courier, server ? () -> {} : watch::catchUp);
        alertRules = new AlertRuleService(storage, clock);
        Changes changes = storage.changes();
        firing = new Duty(changes, clock, Set.of(Topic.RUNS, Topic.TABLES, Topic.SCHEDULES), scheduler::round);
        watching =
                new Duty(changes, clock, Set.of(Topic.RUNS, Topic.TABLES, Topic.SCHEDULES, Topic.ALERTS), watch::round);
        sending = new Duty(changes, clock, Set.of(Topic.ALERTS), courier::round);
    }
}
