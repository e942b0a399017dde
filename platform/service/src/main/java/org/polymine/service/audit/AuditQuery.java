package org.polymine.service.audit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Which events to find. What is null or empty lets all through, and letter case does not count.
 *
 * @param action a whole action, or the part before its dot
 * @param words each must be in the origin, the target or the detail
 * @param until the first time that is too late
 */
public record AuditQuery(
        @Nullable String user,
        @Nullable String project,
        @Nullable String action,
        AuditEvent.@Nullable Outcome outcome,
        String words,
        @Nullable Instant from,
        @Nullable Instant until) {
    public static final AuditQuery ALL = new AuditQuery(null, null, null, null, "", null, null);
}
