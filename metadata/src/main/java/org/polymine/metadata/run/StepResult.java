package org.polymine.metadata.run;

import java.time.Instant;

/**
 * The stored output of one step.
 *
 * @param folder within its run's folder
 * @param summary JSON
 */
public record StepResult(
        long id,
        long run,
        String task,
        String step,
        String kind,
        String algorithm,
        String folder,
        String summary,
        Instant created) {}
