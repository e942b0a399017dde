package org.polymine.service.audit;

import java.time.Instant;
import java.util.Locale;

/**
 * One entry of the audit log.
 *
 * @param origin how and from where the user called
 * @param project empty for what concerns the whole home
 * @param action such as {@code table.export}
 * @param target what was asked for
 * @param detail what came of it, or why it was refused
 */
public record AuditEvent(
        long id,
        Instant time,
        String user,
        String origin,
        String project,
        String action,
        String target,
        Outcome outcome,
        String detail) {
    public enum Outcome {
        DONE,
        /** For lack of a right, or a wrong password. */
        DENIED,
        FAILED,
        /** It is under way, or Polymine stopped before its outcome was recorded. */
        BEGUN;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
