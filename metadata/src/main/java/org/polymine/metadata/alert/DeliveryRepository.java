package org.polymine.metadata.alert;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.polymine.metadata.internal.ObjectGraph;

/** What is to be sent, what has been, and the settings for sending. */
public final class DeliveryRepository {
    private final ObjectGraph graph;

    public DeliveryRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public void add(SavedAlert alert, String channel, String target) {
        DeliveryEntity delivery = new DeliveryEntity();
        delivery.alert = alert.id();
        delivery.channel = channel;
        delivery.target = target;
        delivery.token = UUID.randomUUID().toString();
        delivery.state = Delivery.State.PENDING.name();
        delivery.nextTry = alert.raised().toEpochMilli();
        graph.insertNow(delivery);
    }

    public void update(Delivery delivery, Delivery.State state, int attempts, Instant nextTry, String note) {
        DeliveryEntity entity = graph.get(DeliveryEntity.class, delivery.id());
        entity.state = state.name();
        entity.attempts = attempts;
        entity.nextTry = nextTry.toEpochMilli();
        entity.note = note;
    }

    public List<Delivery> of(SavedAlert alert) {
        return select(Integer.MAX_VALUE, "d.alert = ?1 ORDER BY d.id", alert.id());
    }

    /** The pending one that is to be tried first. */
    public Optional<Delivery> next() {
        return select(
                        1,
                        "d.state = 'PENDING' AND EXISTS (SELECT a.id FROM AlertEntity a WHERE a.id = d.alert AND a.conditionKey LIKE ?1) ORDER BY d.nextTry, d.id",
                        graph.anyKey())
                .stream()
                .findFirst();
    }

    /** JSON. All projects share them. */
    public String settings() {
        return (String) graph.sql("SELECT settings FROM alert_settings").getSingleResult();
    }

    public void saveSettings(String settings) {
        graph.sql("UPDATE alert_settings SET settings = ?1")
                .setParameter(1, settings)
                .executeUpdate();
    }

    private List<Delivery> select(int most, String condition, Object... parameters) {
        return graph
                .page(DeliveryEntity.class, 0, most, "SELECT d FROM DeliveryEntity d WHERE " + condition, parameters)
                .stream()
                .map(delivery -> new Delivery(
                        delivery.id,
                        delivery.alert,
                        delivery.channel,
                        delivery.target,
                        delivery.token,
                        Delivery.State.valueOf(delivery.state),
                        delivery.attempts,
                        Instant.ofEpochMilli(delivery.nextTry),
                        delivery.note))
                .toList();
    }
}
