package org.polymine.service.alert;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One alert.
 *
 * @param rule null for a failure, which needs none
 * @param run the one that raised it
 * @param occurrences how many runs or firings have met the same condition since it was raised, that one included
 * @param closed when its condition cleared, or changed and raised another alert
 */
public record AlertInfo(
        long id,
        AlertCondition.Kind kind,
        String title,
        String message,
        @Nullable String rule,
        @Nullable String task,
        @Nullable String table,
        @Nullable Long run,
        Instant raised,
        int occurrences,
        @Nullable Long lastRun,
        @Nullable Instant closed,
        boolean unread,
        @Nullable String acknowledgedBy,
        List<DeliveryInfo> deliveries) {
    public AlertInfo withoutDeliveries() {
        return new AlertInfo(
                id,
                kind,
                title,
                message,
                rule,
                task,
                table,
                run,
                raised,
                occurrences,
                lastRun,
                closed,
                unread,
                acknowledgedBy,
                List.of());
    }
}
