package org.polymine.service.task;

import java.util.List;
import java.util.Map;
import org.polymine.api.Schema;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Keeps tasks. A task is its YAML document, and each change to it is a new revision. */
public interface Tasks {
    /** Writes the document for a wizard's choices. */
    @Needs(Right.ANALYST)
    String compose(Caller caller, TaskDraft draft);

    /** All that would stop a document from running; empty where it is sound. Reads no rows. */
    @Needs(Right.ANALYST)
    List<String> check(Caller caller, String document);

    /** The same, step by step, and going on past a step that is half written. */
    @Needs(Right.ANALYST)
    Mistakes review(Caller caller, String document);

    /** Computes one step and those that it needs, on all their rows, and keeps nothing. The other steps need not be sound. */
    @Needs(Right.ANALYST)
    StepPreview preview(Caller caller, String document, String step);

    /** A step's columns, from a preview where they depend on the rows. */
    @Needs(Right.ANALYST)
    Schema columns(Caller caller, String document, String step);

    /** A document as texts, lists and mappings that may be changed, for forms to edit. */
    @Needs(Right.VIEWER)
    Map<String, Object> outline(Caller caller, String document);

    /** Makes a document say what its changed outline says. Comments, order and spelling stay wherever it has not changed. */
    @Needs(Right.ANALYST)
    String rewrite(Caller caller, String document, Map<String, Object> outline);

    /** Writes a new document for an outline. */
    @Needs(Right.ANALYST)
    String write(Caller caller, Map<String, Object> outline);

    /** Like {@link #save}, but refuses a name that is taken. */
    @Needs(Right.ANALYST)
    @Audited("task.save")
    TaskInfo create(Caller caller, String document);

    /** Checks a document, and stores it under the name that it gives. An unchanged document makes no revision. */
    @Needs(Right.ANALYST)
    @Audited("task.save")
    TaskInfo save(Caller caller, String document);

    /**
     * Like {@link #save}, for an edit that began from the revision {@code base}. A step that was unsound already, as when its
     * plugin has gone, may stay so.
     *
     * @throws StaleEditException where that is no longer the latest
     */
    @Needs(Right.ANALYST)
    @Audited("task.save")
    TaskInfo revise(Caller caller, String document, int base);

    /** Makes a task of another's latest document, with only the name changed. */
    @Needs(Right.ANALYST)
    @Audited("task.duplicate")
    TaskInfo duplicate(Caller caller, @Noted String name, String newName);

    /** An archived task keeps its revisions and runs, but is neither run nor changed. */
    @Needs(Right.ANALYST)
    @Audited("task.set-archived")
    TaskInfo setArchived(Caller caller, @Noted String name, @Noted("archived") boolean archived);

    /** Newest first. They are numbered from 1, and all are kept. */
    @Needs(Right.VIEWER)
    List<RevisionInfo> revisions(Caller caller, String name, int offset, int limit);

    @Needs(Right.VIEWER)
    RevisionInfo revision(Caller caller, String name, int revision);

    @Needs(Right.VIEWER)
    DocumentDiff diff(Caller caller, String before, String after);

    /** By name, archived ones too. */
    @Needs(Right.VIEWER)
    List<TaskInfo> list(Caller caller);

    /** By name. */
    @Needs(Right.VIEWER)
    List<TaskInfo> search(Caller caller, TaskQuery query);

    @Needs(Right.VIEWER)
    TaskInfo get(Caller caller, String name);

    /** Its runs and their results stay, and can still be replayed. */
    @Needs(Right.ANALYST)
    @Audited("task.delete")
    void delete(Caller caller, @Noted String name);
}
