package org.polymine.service.internal.home;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.polymine.service.Polymine;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Work that a server does in rounds: after a change to its topics, and when its time comes. It looks at the clock often and
 * never sleeps until a time, so that it keeps up with a machine that was suspended or had its clock set.
 */
public final class Duty implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Duty.class);

    /** Also how soon a round that failed is tried again. */
    private static final Duration LONGEST_REST = Duration.ofMinutes(1);

    private final Changes changes;
    private final Clock clock;
    private final Set<Polymine.Topic> topics;
    private final Supplier<Optional<Instant>> round;
    private long changesSeen = -1;
    private Instant next = Instant.MIN;

    /** A round returns when the next is needed, if it knows. */
    public Duty(Changes changes, Clock clock, Set<Polymine.Topic> topics, Supplier<Optional<Instant>> round) {
        this.changes = changes;
        this.clock = clock;
        this.topics = topics;
        this.round = round;
    }

    /** Costs nothing where no round is needed. */
    @Override
    public void run() {
        long changesNow = topics.stream().mapToLong(changes::count).sum();
        Instant now = clock.instant();
        if (changesNow != changesSeen || !now.isBefore(next)) {
            changesSeen = changesNow;
            next = now.plus(LONGEST_REST);
            try {
                next = round.get().filter(next::isAfter).orElse(next);
            } catch (RuntimeException | LinkageError | VirtualMachineError fault) {
                LOG.warn("Work on schedules or alerts failed, and will be tried again", fault);
            }
        }
    }
}
