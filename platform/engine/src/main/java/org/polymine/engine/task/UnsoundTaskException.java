package org.polymine.engine.task;

import java.util.List;
import org.polymine.api.RefusedException;

/** All that the planner found wrong with a task. */
public final class UnsoundTaskException extends RefusedException {
    private static final long serialVersionUID = 1;

    private final List<String> problems;

    UnsoundTaskException(List<String> problems) {
        super(String.join("\n", problems));
        this.problems = List.copyOf(problems);
    }

    public List<String> problems() {
        return problems;
    }
}
