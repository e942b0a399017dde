package org.polymine.service.task;

import java.time.Instant;
import java.util.List;

/**
 * A task at its latest revision.
 *
 * @param missing a sentence for each plugin that it calls and cannot have
 */
public record TaskInfo(
        String name,
        String description,
        int revision,
        String document,
        List<StepInfo> steps,
        List<String> missing,
        String owner,
        Instant updated,
        boolean archived) {
    /**
     * One step.
     *
     * @param kind source, mine, evaluate, apply or publish
     * @param subject the table that it reads or writes, the algorithm that it runs, or the step whose model it applies
     * @param needs the steps whose output it takes
     */
    public record StepInfo(String name, String kind, String subject, List<String> needs) {}
}
