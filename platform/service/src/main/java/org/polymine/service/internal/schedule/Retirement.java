package org.polymine.service.internal.schedule;

import java.time.Instant;
import java.util.stream.Stream;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.schedule.Firing;
import org.polymine.metadata.schedule.SavedSchedule;
import org.polymine.service.internal.alert.Inbox;

/** What becomes of schedules and alert rules when their task or their owner goes, within a transaction. */
public final class Retirement {
    private Retirement() {}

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

    /** They stay paused until someone resumes them, and so becomes their owner. */
    public static void disabled(Metadata project, String user) {
        for (SavedSchedule saved : project.schedules().all()) {
            StoredSchedule schedule = new StoredSchedule(project, saved);
            Stream.concat(schedule.open(false).stream(), schedule.open(true).stream())
                    .filter(firing -> firing.state() == Firing.State.WAITING
                            && firing.occasion().owner().equals(user))
                    .forEach(firing -> project.firings()
                            .set(firing, Firing.State.CANCELLED, "The user " + user + " was disabled."));
            if (saved.owner().equals(user)) {
                schedule.pause();
            }
        }
    }
}
