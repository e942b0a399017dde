package org.polymine.service.internal.account;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.polymine.api.RefusedException;

/** Slows guessing: after five failures in a row, a name gets one try every half minute. Hashing gets half of the cores. */
public final class SignInThrottle {
    private static final int FREE_TRIES = 5;
    private static final Duration PAUSE = Duration.ofSeconds(30);
    private static final int MAX_NAMES = 10_000;

    /** More would hold the threads that other requests need. */
    private static final int MOST_WAITING = 32;

    private record Tries(int count, Instant last) {}

    private final Supplier<Instant> clock;
    private final Semaphore cores =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);
    /** By the hash of a name, so that a long one takes no room. The least recently tried comes first. */
    private final Map<Integer, Tries> tries = new LinkedHashMap<>(16, 0.75f, true);

    public SignInThrottle(Supplier<Instant> clock) {
        this.clock = clock;
    }

    /** Counts a try before its password is checked, so that tries made at once count too. */
    synchronized void beforeTry(String name) {
        Instant now = clock.get();
        Tries earlier = tries.getOrDefault(name.hashCode(), new Tries(0, now));
        if (earlier.count() >= FREE_TRIES && now.isBefore(earlier.last().plus(PAUSE))) {
            throw new RefusedException("Too many wrong passwords. Wait half a minute, then try again.");
        }
        tries.put(name.hashCode(), new Tries(earlier.count() + 1, now));
        if (tries.size() > MAX_NAMES) {
            tries.remove(tries.keySet().iterator().next());
        }
    }

    synchronized void succeeded(String name) {
        tries.remove(name.hashCode());
    }

    /** Does a slow check when a core is free for it. */
    boolean inTurn(BooleanSupplier check) {
        if (cores.getQueueLength() >= MOST_WAITING) {
            throw new RefusedException("Too many sign-ins at once. Wait a moment, then try again.");
        }
        cores.acquireUninterruptibly();
        try {
            return check.getAsBoolean();
        } finally {
            cores.release();
        }
    }
}
