package org.polymine.service.schedule;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;
import org.polymine.service.run.Priority;

/** Keeps schedules. Only a server fires them. */
public interface Schedules {
    /** By name. Those of one task, or of all where it is null. */
    List<ScheduleInfo> list(Caller caller, @Nullable String task);

    ScheduleInfo get(Caller caller, String name);

    /** Refuses a name that is taken. */
    ScheduleInfo create(Caller caller, ScheduleDefinition definition);

    /** Adds a schedule, or sets all of one anew. New times count from now. */
    ScheduleInfo save(Caller caller, ScheduleDefinition definition);

    /** The next five times of a schedule that need be neither saved nor complete. */
    List<Occurrence> preview(Caller caller, ScheduleDefinition definition);

    /** What falls due during a pause is never run. A backfill goes on. */
    ScheduleInfo setPaused(Caller caller, String name, boolean paused);

    /** Makes it due now, once. */
    ScheduleInfo fire(Caller caller, String name);

    /** With its history. Its runs stay, and go on. */
    void delete(Caller caller, String name);

    /** Newest first. */
    List<FiringInfo> history(Caller caller, String name, int offset, int limit);

    long countHistory(Caller caller, String name);

    /** What {@link #backfill} would run. */
    BackfillPlan previewBackfill(Caller caller, String name, LocalDate from, LocalDate to);

    /**
     * Runs the task for the past days on which it was due, both ends included, in order and one at a time.
     *
     * @param force whether to go on where the plan has warnings
     */
    BackfillPlan backfill(Caller caller, String name, LocalDate from, LocalDate to, Priority priority, boolean force);

    /** Drops what a backfill has not yet queued. */
    ScheduleInfo stopBackfill(Caller caller, String name);
}
