package org.polymine.service.task;

import java.util.List;
import org.polymine.service.account.Caller;

/** Keeps tasks. A task is its YAML document, and each change to it is a new revision. */
public interface Tasks {
    /** Writes the document for a wizard's choices. */
    String compose(Caller caller, TaskDraft draft);

    /** All that would stop a document from running; empty where it is sound. Reads no rows. */
    List<String> check(Caller caller, String document);

    /** Like {@link #save}, but refuses a name that is taken. */
    TaskInfo create(Caller caller, String document);

    /** Checks a document, and stores it under the name that it gives. An unchanged document makes no revision. */
    TaskInfo save(Caller caller, String document);

    /** By name. */
    List<TaskInfo> list(Caller caller);

    TaskInfo get(Caller caller, String name);
}
