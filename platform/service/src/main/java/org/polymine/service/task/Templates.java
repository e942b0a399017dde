package org.polymine.service.task;

import java.util.List;
import java.util.Map;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Right;

/** Starts common jobs. Those that ship come first, and then the files in the home's {@code templates} folder. */
public interface Templates {
    @Needs(Right.VIEWER)
    List<Template> list(Caller caller);

    @Needs(Right.VIEWER)
    Template get(Caller caller, String id);

    /** The task's document, which is not yet checked or saved. Answers go by their questions' ids. */
    @Needs(Right.ANALYST)
    String fill(Caller caller, String id, Map<String, List<String>> answers);
}
