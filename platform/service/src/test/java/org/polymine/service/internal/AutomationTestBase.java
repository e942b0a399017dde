package org.polymine.service.internal;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.polymine.engine.json.Json;
import org.polymine.metadata.run.Run;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.Alerts;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;

/** A home whose clock the test sets, whose rounds it calls, and whose runs it ends in a worker's place. */
abstract class AutomationTestBase extends HomeTestBase {
    Instant now;
    Automation automation;

    final Clock clock = new Clock() {
        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            throw new UnsupportedOperationException("The machine's zone must change nothing");
        }

        @Override
        public Clock withZone(ZoneId zone) {
            throw new UnsupportedOperationException();
        }
    };

    @BeforeEach
    void wire() {
        now = Instant.parse("2027-01-10T12:00:00Z");
        automation = new Automation(storage(), home.rights(), clock, false, "1", () -> {});
    }

    @AfterEach
    void tidy() {
        automation.schedules.list(OWNER, null).forEach(schedule -> automation.schedules.delete(OWNER, schedule.name()));
        automation.alertRules.list(OWNER, null).forEach(rule -> automation.alertRules.delete(OWNER, rule.name()));
        automation.watch.catchUp();
        automation.alerts.markAllRead(OWNER);
    }

    /** Closes the database, so that nothing but what it holds is left. */
    void restart() throws IOException {
        Instant before = now;
        home.close();
        home = openIn(folder);
        wire();
        now = before;
    }

    void at(String time) {
        now = Instant.parse(time);
        rounds();
    }

    void after(Duration time) {
        now = now.plus(time);
        rounds();
    }

    /** Each twice, since a round too many must change nothing. */
    void rounds() {
        for (int round = 0; round < 2; round++) {
            automation.scheduler.round();
            automation.watch.round();
        }
    }

    /** Oldest first. */
    List<RunInfo> runs(String task) {
        return home.runs().list(OWNER, RunQuery.ofTask(task), 0, 100).stream()
                .sorted(Comparator.comparingLong(RunInfo::id))
                .toList();
    }

    long lastRun(String task) {
        return home.runs().list(OWNER, RunQuery.ofTask(task), 0, 1).get(0).id();
    }

    void succeed(long run) {
        end(run, Run.State.SUCCEEDED, null);
    }

    void end(long number, Run.State state, String message) {
        storage().metadata().run(metadata -> {
            Run run = metadata.runs().find(number).orElseThrow();
            metadata.runs().end(run, state, run.steps(), message);
        });
        rounds();
    }

    /** Oldest first. */
    List<AlertInfo> unread() {
        return automation.alerts.list(OWNER, Alerts.Filter.UNREAD, 0, 100).stream()
                .sorted(Comparator.comparingLong(AlertInfo::id))
                .toList();
    }

    /** JSON, with single quotes for double ones. */
    static <T> T json(String text, Class<T> type) {
        return Json.read(text.replace('\'', '"'), type);
    }
}
