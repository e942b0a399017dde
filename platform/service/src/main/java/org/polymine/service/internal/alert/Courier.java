package org.polymine.service.internal.alert;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.polymine.engine.work.Failures;
import org.polymine.metadata.alert.Delivery;
import org.polymine.service.Polymine;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.alert.DeliveryInfo;
import org.polymine.service.internal.connection.Vault;
import org.polymine.service.internal.home.Descriptions;
import org.polymine.service.internal.home.Storage;

/** Sends pending deliveries. One is marked as sent only afterwards, so a crash can repeat it, under the same id, but never lose it. */
public final class Courier {
    /** The waits between attempts. They add up to a day. */
    private static final List<Duration> WAITS = Stream.of(1, 4, 15, 40, 180, 480, 720)
            .map(minutes -> Duration.ofMinutes(minutes))
            .toList();

    private final Storage storage;
    private final Clock clock;
    private final Vault vault;

    public Courier(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
        this.vault = new Vault(storage.folders().secretKey());
    }

    /** Tries all that are due, and returns when the next will be. */
    public synchronized Optional<Instant> round() {
        while (true) {
            Optional<Delivery> next =
                    storage.metadata().call(metadata -> metadata.deliveries().next());
            if (next.isEmpty() || next.get().nextTry().isAfter(clock.instant())) {
                return next.map(Delivery::nextTry);
            }
            attempt(next.get());
            storage.changes().announce(Polymine.Topic.ALERTS);
        }
    }

    private void attempt(Delivery delivery) {
        AlertInfo alert = storage.metadata().call(metadata -> {
            Inbox inbox = new Inbox(metadata, clock.instant());
            return inbox.describe(inbox.find(delivery.alert()));
        });
        try {
            send(
                    DeliveryInfo.Channel.valueOf(delivery.channel()),
                    delivery.target(),
                    settings -> Message.of(
                            alert,
                            storage.metadata()
                                    .call(metadata ->
                                            metadata.projects().current().name()),
                            delivery.token(),
                            settings.consoleUrl()));
        } catch (RuntimeException failure) {
            boolean again = delivery.attempts() < WAITS.size();
            record(
                    delivery,
                    again ? Delivery.State.PENDING : Delivery.State.FAILED,
                    again ? WAITS.get(delivery.attempts()) : Duration.ZERO,
                    Descriptions.cut(Failures.describe(failure)));
            return;
        }
        record(delivery, Delivery.State.SENT, Duration.ZERO, "");
    }

    private void record(Delivery delivery, Delivery.State state, Duration wait, String note) {
        storage.metadata()
                .run(metadata -> metadata.deliveries()
                        .update(
                                delivery,
                                state,
                                delivery.attempts() + 1,
                                clock.instant().plus(wait),
                                note));
    }

    /** By the settings as they are now, so that a webhook which is no longer allowed gets nothing. */
    void send(DeliveryInfo.Channel channel, String target, Function<AlertSettings, Message> message) {
        StoredSettings stored = storage.metadata().call(StoredSettings::of);
        AlertSettings settings = stored.settings();
        switch (channel) {
            case EMAIL -> Mailer.send(Mailer.server(settings), stored.password(vault), target, message.apply(settings));
            case WEBHOOK ->
                Webhook.post(new AllowedWebhooks(settings.allowedWebhooks()).checked(target), message.apply(settings));
        }
    }

    Vault vault() {
        return vault;
    }
}
