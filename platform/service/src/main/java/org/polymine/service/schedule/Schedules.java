package org.polymine.service.schedule;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;
import org.polymine.service.run.Priority;

/** Keeps schedules. Only a server fires them. */
public interface Schedules {
    /** By name. Those of one task, or of all where it is null. */
    @Needs(Right.VIEWER)
    List<ScheduleInfo> list(Caller caller, @Nullable String task);

    @Needs(Right.VIEWER)
    ScheduleInfo get(Caller caller, String name);

    /** Refuses a name that is taken. */
    @Needs(Right.ANALYST)
    @Audited("schedule.save")
    ScheduleInfo create(Caller caller, @Noted ScheduleDefinition definition);

    /** Adds a schedule, or sets all of one anew. New times count from now. */
    @Needs(Right.ANALYST)
    @Audited("schedule.save")
    ScheduleInfo save(Caller caller, @Noted ScheduleDefinition definition);

    /** The next five times of a schedule that need be neither saved nor complete. */
    @Needs(Right.ANALYST)
    List<Occurrence> preview(Caller caller, ScheduleDefinition definition);

    /** What falls due during a pause is never run. A backfill goes on. */
    @Needs(Right.ANALYST)
    @Audited("schedule.set-paused")
    ScheduleInfo setPaused(Caller caller, @Noted String name, @Noted("paused") boolean paused);

    /** Makes it due now, once. */
    @Needs(Right.ANALYST)
    @Audited("schedule.fire")
    ScheduleInfo fire(Caller caller, @Noted String name);

    /** With its history. Its runs stay, and go on. */
    @Needs(Right.ANALYST)
    @Audited("schedule.delete")
    void delete(Caller caller, @Noted String name);

    /** Newest first. */
    @Needs(Right.VIEWER)
    List<FiringInfo> history(Caller caller, String name, int offset, int limit);

    @Needs(Right.VIEWER)
    long countHistory(Caller caller, String name);

    /** What {@link #backfill} would run. */
    @Needs(Right.ANALYST)
    BackfillPlan previewBackfill(Caller caller, String name, LocalDate from, LocalDate to);

    /**
     * Runs the task for the past days on which it was due, both ends included, in order and one at a time.
     *
     * @param force whether to go on where the plan has warnings
     */
    @Needs(Right.ANALYST)
    @Audited("schedule.backfill")
    BackfillPlan backfill(
            Caller caller,
            @Noted String name,
            @Noted("from") LocalDate from,
            @Noted("to") LocalDate to,
            Priority priority,
            boolean force);

    /** Drops what a backfill has not yet queued. */
    @Needs(Right.ANALYST)
    @Audited("schedule.stop-backfill")
    ScheduleInfo stopBackfill(Caller caller, @Noted String name);
}
