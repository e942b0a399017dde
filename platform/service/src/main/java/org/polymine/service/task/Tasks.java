package org.polymine.service.task;

import java.util.List;
import java.util.Map;
import org.polymine.api.Schema;
import org.polymine.service.account.Caller;

/** Keeps tasks. A task is its YAML document, and each change to it is a new revision. */
public interface Tasks {
    /** Writes the document for a wizard's choices. */
    String compose(Caller caller, TaskDraft draft);

    /** All that would stop a document from running; empty where it is sound. Reads no rows. */
    List<String> check(Caller caller, String document);

    /** Computes one step and those that it needs, on all their rows, and keeps nothing. The other steps need not be sound. */
    StepPreview preview(Caller caller, String document, String step);

    /** A step's columns, from a preview where they depend on the rows. */
    Schema columns(Caller caller, String document, String step);

    /** A document as texts, lists and mappings that may be changed, for forms to edit. Comments are lost. */
    Map<String, Object> outline(Caller caller, String document);

    /** Writes the document for an outline. */
    String write(Caller caller, Map<String, Object> outline);

    /** Like {@link #save}, but refuses a name that is taken. */
    TaskInfo create(Caller caller, String document);

    /** Checks a document, and stores it under the name that it gives. An unchanged document makes no revision. */
    TaskInfo save(Caller caller, String document);

    /** By name. */
    List<TaskInfo> list(Caller caller);

    TaskInfo get(Caller caller, String name);

    /** Its runs and their results stay, and can still be replayed. */
    void delete(Caller caller, String name);
}
