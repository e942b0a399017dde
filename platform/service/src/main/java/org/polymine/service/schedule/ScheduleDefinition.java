package org.polymine.service.schedule;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import org.polymine.service.run.Priority;

/**
 * A schedule as users write it. It is stored as JSON. All but its task and timing may be left out.
 *
 * @param zone such as {@code Europe/Paris}
 * @param arguments values for the task's parameters; words such as {@code last-month} count from the due day in the zone
 * @param retries how often a failed run is tried again
 * @param retryDelay such as {@code 5m}
 */
public record ScheduleDefinition(
        String name,
        String description,
        String task,
        Timing when,
        String zone,
        Map<String, String> arguments,
        Priority priority,
        Missed missed,
        Overlap overlap,
        int retries,
        String retryDelay) {
    public static final int MAX_RETRIES = 10;

    private static final String USUAL_ZONE = "UTC";
    private static final String USUAL_DELAY = "5m";

    public ScheduleDefinition {
        task = requireNonNullElse(task, "").strip();
        name = requireNonNullElse(name, task).strip();
        description = requireNonNullElse(description, "");
        when = requireNonNullElse(when, Timing.NONE);
        zone = requireNonNullElse(zone, USUAL_ZONE).strip();
        arguments = requireNonNullElse(arguments, Map.of());
        priority = requireNonNullElse(priority, Priority.NORMAL);
        missed = requireNonNullElse(missed, Missed.LATEST);
        overlap = requireNonNullElse(overlap, Overlap.WAIT);
        retryDelay = requireNonNullElse(retryDelay, USUAL_DELAY).strip();
    }

    /** Which of the times that passed while no server ran are made up for. */
    public enum Missed {
        LATEST,
        ALL,
        SKIP
    }

    /** What happens when it is due while its last run has not ended. */
    public enum Overlap {
        WAIT,
        SKIP,
        ALLOW
    }

    /** With the usual settings, and no timing yet. */
    public static ScheduleDefinition of(String task) {
        return new ScheduleDefinition(
                task,
                "",
                task,
                Timing.NONE,
                USUAL_ZONE,
                Map.of(),
                Priority.NORMAL,
                Missed.LATEST,
                Overlap.WAIT,
                0,
                USUAL_DELAY);
    }

    public ScheduleDefinition named(String otherName) {
        return with(otherName, task, when, zone);
    }

    public ScheduleDefinition with(String otherName, String otherTask, Timing otherTiming, String otherZone) {
        return new ScheduleDefinition(
                otherName,
                description,
                otherTask,
                otherTiming,
                otherZone,
                arguments,
                priority,
                missed,
                overlap,
                retries,
                retryDelay);
    }
}
