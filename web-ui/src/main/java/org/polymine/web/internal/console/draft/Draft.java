package org.polymine.web.internal.console.draft;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.task.RevisionInfo;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Toast;

/**
 * A task's text while it is edited, with its history. Forms change its {@link #outline}, and each change is spliced into the
 * text, which is the only thing that is ever saved.
 */
public final class Draft {
    private static final int MAX_UNDO = 200;
    /** Typing with no longer pause than this is undone at once. */
    private static final Duration BURST = Duration.ofMillis(800);

    private final Access access;
    private final Deque<String> past = new ArrayDeque<>();
    private final Deque<String> future = new ArrayDeque<>();
    private @Nullable Origin origin;
    private String text;
    /** What would be left if the page were closed. */
    private String kept;
    /** The text that the outline was read from. A field that is emptied and filled again finds its comment there. */
    private String read;

    private @Nullable Outline outline;
    private Instant typed = Instant.MIN;
    private Listener listener = replaced -> {};

    /** The revision that an edit began from. */
    public record Origin(String task, int revision) {}

    public interface Listener {
        /** {@code replaced} says that the outline is a new one, and so that forms must be made again. */
        void changed(boolean replaced);
    }

    private Draft(Access access, String text, String kept) {
        this.access = access;
        this.text = text;
        this.read = text;
        this.kept = kept;
    }

    public static Draft of(Access access, TaskInfo task) {
        Draft draft = blank(access, task.document());
        draft.origin = new Origin(task.name(), task.revision());
        return draft;
    }

    /** A beginning that nobody would miss. */
    public static Draft blank(Access access, String document) {
        return new Draft(access, document, document);
    }

    /** Work that was done elsewhere, as in the wizard, and is not saved yet. */
    public static Draft unsaved(Access access, String document) {
        return new Draft(access, document, "");
    }

    /** In place of the page that listened before. */
    void tell(Listener newListener) {
        listener = newListener;
    }

    /** Empty for a task that has never been saved. */
    public Optional<Origin> origin() {
        return Optional.ofNullable(origin);
    }

    public String text() {
        return text;
    }

    public boolean isUnsaved() {
        return !text.equals(kept);
    }

    /** Refuses text that is not YAML. Call {@link #write} after changing it. */
    public Outline outline() {
        if (outline == null) {
            read = text;
            outline = new Outline(access.tasks().outline(access.caller(), text));
        }
        return outline;
    }

    /** Brings what a form has changed into the text. */
    public void write() {
        if (outline != null) {
            try {
                advance(access.tasks().rewrite(access.caller(), read, outline.document()), false);
            } catch (RefusedException refusal) {
                Toast.failure(String.valueOf(refusal.getMessage()));
                replace(text);
            }
        }
    }

    /** Makes a change that is undone by itself, or none at all where it is refused. */
    public void change(Consumer<Outline> change) {
        write();
        Outline changed = new Outline(access.tasks().outline(access.caller(), text));
        change.accept(changed);
        typed = Instant.MIN;
        advance(access.tasks().rewrite(access.caller(), text, changed.document()), true);
        typed = Instant.MIN;
    }

    /** For a change that no form shows, and that should leave the forms as they are. */
    public void adjust(Consumer<Outline> change) {
        write();
        change.accept(outline());
        typed = Instant.MIN;
        write();
        typed = Instant.MIN;
    }

    public void type(String document) {
        outline = null;
        advance(document, false);
    }

    private void advance(String next, boolean replaced) {
        if (next.equals(text)) {
            return;
        }
        Instant now = Instant.now();
        if (typed.plus(BURST).isBefore(now)) {
            past.push(text);
            if (past.size() > MAX_UNDO) {
                past.removeLast();
            }
        }
        typed = now;
        future.clear();
        text = next;
        if (replaced) {
            outline = null;
        }
        listener.changed(replaced);
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    /** It passes over what was typed in the YAML editor on the way to something readable. */
    private void travel(Deque<String> from, Deque<String> to) {
        write();
        while (!from.isEmpty()) {
            String other = from.pop();
            if (isReadable(other)) {
                to.push(text);
                replace(other);
                return;
            }
        }
    }

    boolean isReadable(String document) {
        try {
            access.tasks().outline(access.caller(), document);
            return true;
        } catch (RefusedException malformed) {
            return false;
        }
    }

    private void replace(String document) {
        text = document;
        outline = null;
        typed = Instant.MIN;
        listener.changed(true);
    }

    void saved(TaskInfo task) {
        origin = new Origin(task.name(), task.revision());
        kept = task.document();
        listener.changed(false);
    }

    /** The history goes, since undoing would take back the other person's changes with no word of it. */
    void rebase(RevisionInfo latest, String document) {
        origin = new Origin(latest.task(), latest.revision());
        kept = latest.document();
        past.clear();
        future.clear();
        replace(document);
    }

    /** Its task has been deleted. */
    void orphan() {
        origin = null;
        kept = "";
        listener.changed(false);
    }
}
