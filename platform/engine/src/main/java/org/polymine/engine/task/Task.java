package org.polymine.engine.task;

import java.util.List;
import org.polymine.engine.method.Recipe;

/** A task document, read. Its steps are in the order in which they were written, and carry their recipes. */
public record Task(String name, String description, long seed, List<Step> steps) {
    public static final int FORMAT = 1;
    public static final long DEFAULT_SEED = 1;

    public Task {
        steps = List.copyOf(steps);
    }

    /** Every algorithm that it calls, preparation included, each as its recipe names it. */
    public List<String> algorithms() {
        return steps.stream()
                .flatMap(step -> step.fits().stream())
                .flatMap(Recipe::algorithms)
                .distinct()
                .toList();
    }

    public Step step(String stepName) {
        return steps.stream()
                .filter(step -> step.name().equals(stepName))
                .findFirst()
                .orElseThrow();
    }
}
