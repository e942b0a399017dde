package org.polymine.service.run;

import java.util.List;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Queues, watches and cancels runs. The queue outlives a restart. */
public interface Runs {
    /** Checks a task's latest revision, pins its tables and plugins, and queues it. */
    @Needs(Right.ANALYST)
    @Audited("run.submit")
    RunInfo submit(Caller caller, @Noted RunRequest request);

    default RunInfo submit(Caller caller, String task) {
        return submit(caller, RunRequest.of(task));
    }

    /** Those of a task's latest revision. */
    @Needs(Right.VIEWER)
    List<RunParameter> parameters(Caller caller, String task);

    /**
     * Queues the task of a failed or cancelled run again, as it stands now, with that run's arguments. The models, evaluations
     * and contests that it had finished are reused where nothing that goes into them has changed.
     */
    @Needs(Right.ANALYST)
    @Audited("run.retry")
    RunInfo retry(Caller caller, @Noted("run") long id);

    /** Refuses a run that has started. */
    @Needs(Right.ANALYST)
    @Audited("run.prioritize")
    RunInfo prioritize(Caller caller, @Noted("run") long id, @Noted Priority priority);

    /**
     * Queues a run that has ended again, with the table versions, jars, parameters and seed that it recorded. Every step
     * is computed afresh, and nothing is published.
     */
    @Needs(Right.ANALYST)
    @Audited("run.replay")
    RunInfo replay(Caller caller, @Noted("run") long id);

    /** Newest first, without those of rehearsals. */
    @Needs(Right.VIEWER)
    List<RunInfo> list(Caller caller, RunQuery query, int offset, int limit);

    @Needs(Right.VIEWER)
    long count(Caller caller, RunQuery query);

    /** The queued runs, in the order in which they would start. */
    @Needs(Right.VIEWER)
    List<RunInfo> queue(Caller caller, int offset, int limit);

    /** Every figure of a task's newest 1,000 results. */
    @Needs(Right.VIEWER)
    List<Trend> trends(Caller caller, String task);

    @Needs(Right.VIEWER)
    RunDetails get(Caller caller, long id);

    /** The last megabyte of a run's log, so far. */
    @Needs(Right.VIEWER)
    String log(Caller caller, long id);

    /** Asks a run to stop, and returns at once; a worker that does not stop is killed. Refuses a run that has ended. */
    @Needs(Right.ANALYST)
    @Audited("run.cancel")
    void cancel(Caller caller, @Noted("run") long id);

    /** Deletes its results and its log, and those of its replays. Its record and what it published stay, but it no longer holds on to table versions. */
    @Needs(Right.ANALYST)
    @Audited("run.delete-results")
    void deleteResults(Caller caller, @Noted("run") long id);
}
