package org.polymine.service.internal.alert;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.alert.Delivery;
import org.polymine.metadata.alert.SavedAlert;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.alert.Alerts;
import org.polymine.service.alert.DeliveryInfo;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Paging;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.rights.Right;
import org.polymine.warehouse.store.Filter;

/** {@link Alerts} in a home's metadata. */
public final class AlertService implements Alerts {
    private final Storage storage;
    private final Rights rights;
    private final Clock clock;
    private final Courier courier;
    private final Runnable beforeListing;

    /** {@code beforeListing} brings the inbox up to date, where no server does. */
    public AlertService(Storage storage, Rights rights, Clock clock, Courier courier, Runnable beforeListing) {
        this.storage = storage;
        this.rights = rights;
        this.clock = clock;
        this.courier = courier;
        this.beforeListing = beforeListing;
    }

    @Override
    public List<AlertInfo> list(Caller caller, Filter filter, int offset, int limit) {
        Paging.check(offset, limit);
        beforeListing.run();
        return with(inbox ->
                inbox.metadata().alerts().page(filter == Filter.UNREAD, filter == Filter.OPEN, offset, limit).stream()
                        .map(alert -> shownTo(caller, inbox.describe(alert)))
                        .toList());
    }

    @Override
    public long count(Caller caller, Filter filter) {
        return with(inbox -> inbox.metadata().alerts().count(filter == Filter.UNREAD, filter == Filter.OPEN));
    }

    @Override
    public AlertInfo get(Caller caller, long id) {
        return shownTo(caller, with(inbox -> inbox.describe(inbox.find(id))));
    }

    /** A webhook's address is often all that it takes to post there. */
    private AlertInfo shownTo(Caller caller, AlertInfo alert) {
        return rights.has(caller, Right.ANALYST) ? alert : alert.withoutDeliveries();
    }

    @Override
    public AlertInfo markRead(Caller caller, long id) {
        return change(id, (metadata, alert) -> metadata.alerts().markRead(alert));
    }

    @Override
    public int markAllRead(Caller caller) {
        int marked = with(inbox -> inbox.metadata().alerts().markAllRead());
        storage.changes().announce(Polymine.Topic.ALERTS);
        return marked;
    }

    @Override
    public AlertInfo acknowledge(Caller caller, long id) {
        return change(
                id,
                (metadata, alert) -> metadata.alerts()
                        .acknowledge(alert, requireNonNullElse(alert.acknowledgedBy(), caller.name())));
    }

    @Override
    public AlertInfo resend(Caller caller, long id) {
        return change(
                id,
                (metadata, alert) -> metadata.deliveries().of(alert).stream()
                        .filter(delivery -> delivery.state() != Delivery.State.SENT)
                        .forEach(delivery -> metadata.deliveries()
                                .update(
                                        delivery,
                                        Delivery.State.PENDING,
                                        delivery.attempts(),
                                        clock.instant(),
                                        delivery.note())));
    }

    @Override
    public AlertSettings settings(Caller caller) {
        return with(inbox -> StoredSettings.of(inbox.metadata()).settings());
    }

    @Override
    public AlertSettings configure(Caller caller, AlertSettings settings, @Nullable String password) {
        storage.metadata()
                .run(metadata -> StoredSettings.of(metadata)
                        .changedTo(settings, password, courier.vault())
                        .save(metadata));
        storage.changes().announce(Polymine.Topic.ALERTS);
        return settings(caller);
    }

    @Override
    public void sendTrial(Caller caller, String target) {
        courier.send(
                target.contains("://") ? DeliveryInfo.Channel.WEBHOOK : DeliveryInfo.Channel.EMAIL,
                target.strip(),
                settings -> Message.trial(clock.instant()));
    }

    private <T> T with(Function<Inbox, T> work) {
        return storage.metadata().call(metadata -> work.apply(new Inbox(metadata, clock.instant())));
    }

    private AlertInfo change(long id, BiConsumer<Metadata, SavedAlert> work) {
        AlertInfo changed = with(inbox -> {
            work.accept(inbox.metadata(), inbox.find(id));
            return inbox.describe(inbox.find(id));
        });
        storage.changes().announce(Polymine.Topic.ALERTS);
        return changed;
    }
}
