package org.polymine.service.internal.schedule;

import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.polymine.engine.work.Failures;
import org.polymine.metadata.schedule.Firing;
import org.polymine.service.Polymine;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Storage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Fires schedules. All that it knows is in the metadata, so each round may be the first after a crash. */
public final class Scheduler {
    private static final Logger LOG = LoggerFactory.getLogger(Scheduler.class);

    private final Storage storage;
    private final Rights rights;
    private final Clock clock;
    private final String platformVersion;
    private final Runnable startWaitingRuns;

    public Scheduler(Storage storage, Rights rights, Clock clock, String platformVersion, Runnable startWaitingRuns) {
        this.rights = rights;
        this.storage = storage;
        this.clock = clock;
        this.platformVersion = platformVersion;
        this.startWaitingRuns = startWaitingRuns;
    }

    /** Does all that is due, and returns when time alone will make more so. */
    public synchronized Optional<Instant> round() {
        Instant now = clock.instant();
        for (Firing firing :
                storage.metadata().call(metadata -> metadata.firings().overtaken())) {
            change(firing.schedule(), schedule -> new Attempts(schedule, now).settle(firing));
        }
        for (long id : storage.metadata().call(metadata -> metadata.schedules().due(now))) {
            change(id, schedule -> {
                if (!schedule.saved().paused()) {
                    new DueFirings(schedule, now).record();
                }
            });
        }
        for (long id : storage.metadata().call(metadata -> metadata.firings().schedulesWaiting(now))) {
            while (attemptNext(id, now)) {
                storage.changes().announce(Polymine.Topic.SCHEDULES);
            }
        }
        return storage.metadata()
                .call(metadata -> Stream.of(
                                metadata.schedules().nextDue(),
                                metadata.firings().nextRetry(now))
                        .flatMap(Optional::stream)
                        .min(Comparator.naturalOrder()));
    }

    /** A fault in one schedule must not stop the others. */
    private void change(long id, Consumer<StoredSchedule> work) {
        try {
            storage.metadata().run(metadata -> StoredSchedule.find(metadata, id).ifPresent(work));
            storage.changes().announce(Polymine.Topic.SCHEDULES);
        } catch (RuntimeException fault) {
            LOG.warn("A schedule could not be brought up to date", fault);
        }
    }

    /** Returns false where no firing is ready. */
    private boolean attemptNext(long id, Instant now) {
        boolean attempted;
        try {
            attempted = withNext(id, now, (attempts, firing) -> attempts.submit(firing, rights, platformVersion));
        } catch (RuntimeException failure) {
            attempted = withNext(id, now, (attempts, firing) -> attempts.refused(firing, Failures.describe(failure)));
            storage.changes().announce(Polymine.Topic.ALERTS);
        }
        if (attempted) {
            startWaitingRuns.run();
        }
        return attempted;
    }

    private boolean withNext(long id, Instant now, BiConsumer<Attempts, Firing> work) {
        return storage.metadata().call(metadata -> {
            Optional<Attempts> attempts =
                    StoredSchedule.find(metadata, id).map(schedule -> new Attempts(schedule, now));
            Optional<Firing> next =
                    attempts.flatMap(found -> found.ready().stream().findFirst());
            next.ifPresent(firing -> work.accept(attempts.orElseThrow(), firing));
            return next.isPresent();
        });
    }
}
