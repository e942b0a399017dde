package org.polymine.service.run;

import java.util.List;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Shows what a version of a plugin would change, by repeating real runs on it. Nothing is published. */
public interface Rehearsals {
    int DEFAULT_TASKS = 20;
    int MAX_TASKS = 500;

    /**
     * Queues, behind all real work, the last successful run of each task that uses the plugin.
     *
     * @param reference a bare id means the newest candidate or, where there is none, the default
     * @param tasks at most this many, the most recently run first
     */
    @Needs(Right.ADMINISTRATOR)
    @Audited("plugin.rehearse")
    RehearsalReport start(Caller caller, @Noted String reference, int tasks);

    @Needs(Right.ADMINISTRATOR)
    RehearsalReport get(Caller caller, long id);

    /** The last few of a plugin, newest first. */
    @Needs(Right.ADMINISTRATOR)
    List<RehearsalInfo> list(Caller caller, String pluginId);

    /** Cancels those of its runs that have not ended. */
    @Needs(Right.ADMINISTRATOR)
    @Audited("plugin.cancel-rehearsal")
    void cancel(Caller caller, @Noted("rehearsal") long id);
}
