package org.polymine.metadata.audit;

import java.time.Instant;

/** One entry of the audit log. */
public record SavedEvent(long id, Instant time, Deed deed, String outcome, String detail) {
    /** Who set out to do what. {@code project} is empty for what concerns the whole home. */
    public record Deed(String actor, String origin, String project, String action, String target) {}
}
