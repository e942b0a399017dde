package org.polymine.web.internal;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.util.component.AbstractLifeCycle;
import org.slf4j.LoggerFactory;

/** Work that is done again and again, on a thread of its own, while the part of Jetty that holds it runs. */
public final class Chore extends AbstractLifeCycle {
    private final String name;
    private final Duration rest;
    private final Runnable work;
    private final ScheduledExecutorService thread;

    public Chore(String name, Duration rest, Runnable work) {
        this.name = name;
        this.rest = rest;
        this.work = work;
        thread = Executors.newSingleThreadScheduledExecutor(rounds -> new Thread(rounds, name));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A round logs its own failure.
    protected void doStart() {
        thread.scheduleWithFixedDelay(this::round, rest.toMillis(), rest.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void round() {
        try {
            work.run();
        } catch (RuntimeException failure) {
            LoggerFactory.getLogger(Chore.class).warn("A round of {} failed", name, failure);
        }
    }

    @Override
    protected void doStop() {
        thread.shutdown();
    }
}
