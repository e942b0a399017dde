package org.polymine.acceptance.crash;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Knows which activities are under way, and how long each took last. */
final class Watch {
    private static final Duration FIRST_GUESS = Duration.ofMillis(300);

    private final List<Activity> underWay = new CopyOnWriteArrayList<>();
    private final Map<Activity, Duration> lengths = new ConcurrentHashMap<>();

    <T> T during(Activity activity, Callable<T> work) throws Exception {
        long began = System.nanoTime();
        underWay.add(activity);
        try {
            T result = work.call();
            lengths.put(activity, Duration.ofNanos(System.nanoTime() - began));
            return result;
        } finally {
            underWay.remove(activity);
        }
    }

    Set<Activity> underWay() {
        return Set.copyOf(underWay);
    }

    Duration usualLength(Activity activity) {
        return lengths.getOrDefault(activity, FIRST_GUESS);
    }
}
