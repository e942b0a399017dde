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
import org.polymine.metadata.Metadata;
import org.polymine.service.Polymine;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells listeners what has changed, from one thread. A burst of changes to one topic is told once. A project hears of its own
 * changes, and of the whole home's.
 */
public final class Changes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Changes.class);
    private static final long BURST_MILLIS = 100;

    private record Change(long project, Polymine.Topic topic) {}

    /** What all projects share. */
    private record Hub(
            List<Consumer<Change>> listeners,
            Map<Change, Long> counts,
            Set<Change> pending,
            ScheduledExecutorService thread) {}

    private final Hub hub;
    private final long project;

    public Changes() {
        this(
                new Hub(
                        new CopyOnWriteArrayList<>(),
                        new ConcurrentHashMap<>(),
                        ConcurrentHashMap.newKeySet(),
                        Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "polymine-changes"))),
                Metadata.WHOLE_HOME);
    }

    private Changes(Hub hub, long project) {
        this.hub = hub;
        this.project = project;
    }

    public Changes in(long otherProject) {
        return new Changes(hub, otherProject);
    }

    public Polymine.Subscription subscribe(Consumer<Polymine.Topic> listener) {
        Consumer<Change> filtered = change -> {
            if (change.project() == project || change.project() == Metadata.WHOLE_HOME) {
                listener.accept(change.topic());
            }
        };
        hub.listeners().add(filtered);
        return () -> hub.listeners().remove(filtered);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // tell logs its own failures
    public void announce(Polymine.Topic topic) {
        Change change = new Change(project, topic);
        hub.counts().merge(change, 1L, Long::sum);
        synchronized (hub) {
            if (!hub.thread().isShutdown() && hub.pending().add(change)) {
                hub.thread().schedule(() -> tell(change), BURST_MILLIS, TimeUnit.MILLISECONDS);
            }
        }
    }

    /** How often a topic has been announced in this project. Unlike a listener, it is up to date at once. */
    public long count(Polymine.Topic topic) {
        return hub.counts().getOrDefault(new Change(project, topic), 0L);
    }

    private void tell(Change change) {
        hub.pending().remove(change);
        for (Consumer<Change> listener : hub.listeners()) {
            try {
                listener.accept(change);
            } catch (RuntimeException failure) {
                LOG.warn("A listener for {} failed", change.topic(), failure);
            }
        }
    }

    @Override
    public void close() {
        synchronized (hub) {
            hub.thread().shutdownNow();
        }
    }
}
