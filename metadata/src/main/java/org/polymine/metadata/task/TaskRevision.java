package org.polymine.metadata.task;

import java.time.Instant;
import java.util.List;

/**
 * One revision of a task.
 *
 * @param archived whether the task is, now
 */
public record TaskRevision(
        long id,
        String task,
        int revision,
        String description,
        String document,
        List<StepEntry> steps,
        String owner,
        Instant created,
        boolean archived) {
    /** A step. Step names hold no spaces. */
    public record StepEntry(String name, String kind, String subject, List<String> needs) {}
}
