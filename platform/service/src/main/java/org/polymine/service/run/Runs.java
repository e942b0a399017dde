package org.polymine.service.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;

/** Queues, watches and cancels runs. The queue outlives a restart. */
public interface Runs {
    /** Checks a task's latest revision, pins its tables and plugins, and queues it. */
    RunInfo submit(Caller caller, String task);

    /**
     * Queues a run that has ended again, with the table versions, jars, parameters and seed that it recorded. Every step
     * is computed afresh, and nothing is published.
     */
    RunInfo replay(Caller caller, long id);

    /** Newest first, without those of rehearsals; of one task, or of all where {@code task} is null. */
    List<RunInfo> list(Caller caller, @Nullable String task, int offset, int limit);

    long count(Caller caller, @Nullable String task);

    RunDetails get(Caller caller, long id);

    /** The last megabyte of a run's log, so far. */
    String log(Caller caller, long id);

    /** Asks a run to stop, and returns at once; a worker that does not stop is killed. Refuses a run that has ended. */
    void cancel(Caller caller, long id);

    /** Deletes its results and its log, and those of its replays. Its record and what it published stay, but it no longer holds on to table versions. */
    void deleteResults(Caller caller, long id);
}
