package org.polymine.service.internal.schedule;

import java.time.Instant;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.schedule.SavedSchedule;
import org.polymine.service.internal.alert.Inbox;

/** What becomes of a task's schedules and alert rules when it goes, within the same transaction. */
public final class TaskRetirement {
    private TaskRetirement() {}

    /** They stay paused when the task comes back, until someone resumes them. */
    public static void archived(Metadata metadata, String task) {
        for (SavedSchedule saved : metadata.schedules().ofTask(task)) {
            StoredSchedule schedule = new StoredSchedule(metadata, saved);
            schedule.pause();
            schedule.cancelWaiting(true, "The task was archived.");
        }
    }

    /** They go with it, so that a new task of the same name does not start by itself. */
    public static void deleted(Metadata metadata, String task) {
        metadata.schedules().ofTask(task).forEach(metadata.schedules()::delete);
        new Inbox(metadata, Instant.now()).forgetTask(task);
    }
}
