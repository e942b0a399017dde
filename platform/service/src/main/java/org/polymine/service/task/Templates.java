package org.polymine.service.task;

import java.util.List;
import java.util.Map;
import org.polymine.service.account.Caller;

/** Starts common jobs. Those that ship come first, and then the files in the home's {@code templates} folder. */
public interface Templates {
    List<Template> list(Caller caller);

    Template get(Caller caller, String id);

    /** The task's document, which is not yet checked or saved. Answers go by their questions' ids. */
    String fill(Caller caller, String id, Map<String, List<String>> answers);
}
