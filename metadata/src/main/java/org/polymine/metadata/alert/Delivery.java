package org.polymine.metadata.alert;

import java.time.Instant;

/**
 * One alert on its way to one address.
 *
 * @param token the same at every attempt, so that the receiver can tell a repeat
 * @param note why the last attempt failed
 */
public record Delivery(
        long id,
        long alert,
        String channel,
        String target,
        String token,
        State state,
        int attempts,
        Instant nextTry,
        String note) {
    public enum State {
        PENDING,
        SENT,
        FAILED
    }
}
