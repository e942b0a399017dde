package org.polymine.service.alert;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One alert on its way to one address.
 *
 * @param nextTry null unless it is pending
 * @param note why the last attempt failed
 */
public record DeliveryInfo(
        Channel channel,
        String target,
        State state,
        int attempts,
        @Nullable Instant nextTry,
        String note) {
    public enum Channel {
        EMAIL,
        WEBHOOK
    }

    public enum State {
        PENDING,
        SENT,
        FAILED
    }
}
