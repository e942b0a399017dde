package org.polymine.service.catalog;

/** Names any object. */
public record ObjectRef(ObjectKind kind, String reference) {
    /** Such as "run 3" or "task 'churn'". */
    public String phrase() {
        return kind.id().replace('-', ' ') + (kind == ObjectKind.RUN ? " " + reference : " '" + reference + "'");
    }
}
