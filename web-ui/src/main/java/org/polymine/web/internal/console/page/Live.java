package org.polymine.web.internal.console.page;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.polymine.service.Polymine.Subscription;
import org.polymine.service.Polymine.Topic;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Language;

/** Keeps a component up to date while it is on a page: reads again when a topic fires, and shows what has changed. */
public final class Live<T> {
    /** The delay gathers a burst of events into one read. */
    private static final long LEAST_DELAY_MILLIS = 150;

    private static final long MOST_DELAY_MILLIS = 5_000;

    /** On a busy server, a page spends at most a sixth of its time reading. */
    private static final int DELAY_PER_READ = 5;

    private final Component owner;
    private final Supplier<T> read;
    private final Consumer<T> show;
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile long delayMillis = LEAST_DELAY_MILLIS;
    private T shown;

    private Live(Component owner, Supplier<T> read, Consumer<T> show) {
        this.owner = owner;
        this.read = read;
        this.show = show;
        shown = read.get();
        show.accept(shown);
    }

    /** Shows the first value at once. Values are compared with {@code equals}. */
    public static <T> void follow(
            Component owner, Access access, Set<Topic> topics, Supplier<T> read, Consumer<T> show) {
        Live<T> live = new Live<>(owner, read, show);
        if (owner.isAttached()) {
            live.subscribe(access, topics, UI.getCurrent());
        } else {
            owner.addAttachListener(event -> {
                event.unregisterListener();
                live.subscribe(access, topics, event.getUI());
            });
        }
    }

    /** For what changes with no event. The owner is not on a page yet. */
    public static <T> void every(Duration time, Component owner, Supplier<T> read, Consumer<T> show) {
        Live<T> live = new Live<>(owner, read, show);
        AtomicBoolean gone = new AtomicBoolean();
        owner.addAttachListener(event -> live.repeat(time, event.getUI(), gone));
        owner.addDetachListener(event -> gone.set(true));
    }

    private void repeat(Duration time, UI ui, AtomicBoolean gone) {
        CompletableFuture.delayedExecutor(
                        Math.max(time.toMillis(), delayMillis), TimeUnit.MILLISECONDS, Background.THREADS)
                .execute(() -> {
                    if (!gone.get()) {
                        refresh(ui);
                        repeat(time, ui, gone);
                    }
                });
    }

    private void subscribe(Access access, Set<Topic> topics, UI ui) {
        Subscription subscription = access.polymine().subscribe(access.caller(), topic -> {
            if (topics.contains(topic)) {
                schedule(ui);
            }
        });
        owner.addDetachListener(event -> subscription.cancel());
        // Something may have changed between the first read and the subscription.
        schedule(ui);
    }

    private void schedule(UI ui) {
        if (due.compareAndSet(false, true)) {
            CompletableFuture.delayedExecutor(delayMillis, TimeUnit.MILLISECONDS, Background.THREADS)
                    .execute(() -> refresh(ui));
        }
    }

    /** One at a time, so that an older value cannot overtake a newer one. */
    private synchronized void refresh(UI ui) {
        due.set(false);
        long start = System.nanoTime();
        Runnable change = Language.of(ui).speaking(() -> Background.attempt(read, this::showIfChanged, Toast::failure));
        long took = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        delayMillis = Math.max(LEAST_DELAY_MILLIS, Math.min(DELAY_PER_READ * took, MOST_DELAY_MILLIS));
        Background.update(ui, () -> {
            if (owner.isAttached()) {
                change.run();
            }
        });
    }

    private void showIfChanged(T value) {
        if (!value.equals(shown)) {
            shown = value;
            show.accept(value);
        }
    }
}
