package org.polymine.service.task;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/** Someone else has saved a task since an edit of it began. Nothing was stored. */
public final class StaleEditException extends RefusedException {
    private static final long serialVersionUID = 1;

    private final transient RevisionInfo latest;
    private final transient DocumentDiff theirs;
    private final @Nullable String merged;

    public StaleEditException(int base, RevisionInfo latest, DocumentDiff theirs, @Nullable String merged) {
        super("Nothing was saved: " + latest.owner() + " saved revision " + latest.revision() + " of '" + latest.task()
                + "', and your text began from revision " + base
                + ". Take in what has changed, and save against revision "
                + latest.revision() + ".\n" + String.join("\n", theirs.lines()));
        this.latest = latest;
        this.theirs = theirs;
        this.merged = merged;
    }

    public RevisionInfo latest() {
        return latest;
    }

    /** From the revision that the edit began with to the latest. */
    public DocumentDiff theirs() {
        return theirs;
    }

    /** A document with both sides' changes, where they touch different lines. */
    public Optional<String> merged() {
        return Optional.ofNullable(merged);
    }
}
