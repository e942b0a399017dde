package org.polymine.service.run;

import java.util.List;
import org.polymine.service.account.Caller;

/** Queues, watches and cancels runs. The queue outlives a restart. */
public interface Runs {
    /** Checks a task's latest revision, pins its tables and plugins, and queues it. */
    RunInfo submit(Caller caller, RunRequest request);

    default RunInfo submit(Caller caller, String task) {
        return submit(caller, RunRequest.of(task));
    }

    /** Those of a task's latest revision. */
    List<RunParameter> parameters(Caller caller, String task);

    /**
     * Queues the task of a failed or cancelled run again, as it stands now, with that run's arguments. The models, evaluations
     * and contests that it had finished are reused where nothing that goes into them has changed.
     */
    RunInfo retry(Caller caller, long id);

    /** Refuses a run that has started. */
    RunInfo prioritize(Caller caller, long id, Priority priority);

    /**
     * Queues a run that has ended again, with the table versions, jars, parameters and seed that it recorded. Every step
     * is computed afresh, and nothing is published.
     */
    RunInfo replay(Caller caller, long id);

    /** Newest first, without those of rehearsals. */
    List<RunInfo> list(Caller caller, RunQuery query, int offset, int limit);

    long count(Caller caller, RunQuery query);

    /** The queued runs, in the order in which they would start. */
    List<RunInfo> queue(Caller caller, int offset, int limit);

    /** Every figure of a task's newest 1,000 results. */
    List<Trend> trends(Caller caller, String task);

    RunDetails get(Caller caller, long id);

    /** The last megabyte of a run's log, so far. */
    String log(Caller caller, long id);

    /** Asks a run to stop, and returns at once; a worker that does not stop is killed. Refuses a run that has ended. */
    void cancel(Caller caller, long id);

    /** Deletes its results and its log, and those of its replays. Its record and what it published stay, but it no longer holds on to table versions. */
    void deleteResults(Caller caller, long id);
}
