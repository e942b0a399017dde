package org.polymine.service.internal.home;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.polymine.service.Polymine;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells listeners what has changed, from one thread. A burst of changes to one topic is told once. */
public final class Changes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Changes.class);
    private static final long BURST_MILLIS = 100;

    private final List<Consumer<Polymine.Topic>> listeners = new CopyOnWriteArrayList<>();
    private final Map<Polymine.Topic, Long> counts = new ConcurrentHashMap<>();
    private final Set<Polymine.Topic> pending = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "polymine-changes"));

    public Polymine.Subscription subscribe(Consumer<Polymine.Topic> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // tell logs its own failures
    public synchronized void announce(Polymine.Topic topic) {
        counts.merge(topic, 1L, Long::sum);
        if (!thread.isShutdown() && pending.add(topic)) {
            thread.schedule(() -> tell(topic), BURST_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** How often a topic has been announced. Unlike a listener, it is up to date at once. */
    public long count(Polymine.Topic topic) {
        return counts.getOrDefault(topic, 0L);
    }

    private void tell(Polymine.Topic topic) {
        pending.remove(topic);
        for (Consumer<Polymine.Topic> listener : listeners) {
            try {
                listener.accept(topic);
            } catch (RuntimeException failure) {
                LOG.warn("A listener for {} failed", topic, failure);
            }
        }
    }

    @Override
    public synchronized void close() {
        thread.shutdownNow();
    }
}
