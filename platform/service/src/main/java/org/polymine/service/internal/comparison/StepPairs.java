package org.polymine.service.internal.comparison;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;

/** Pairs the steps of two tasks: by name and kind first, and the rest by kind, in order. */
final class StepPairs {
    private StepPairs() {}

    /** From the earlier task's names to the later one's. */
    static Map<String, String> of(Task before, Task after) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (boolean byName : List.of(true, false)) {
            for (Step earlier : before.steps()) {
                after.steps().stream()
                        .filter(later -> later.kind().equals(earlier.kind())
                                && !pairs.containsValue(later.name())
                                && (!byName || later.name().equals(earlier.name())))
                        .findFirst()
                        .ifPresent(later -> pairs.putIfAbsent(earlier.name(), later.name()));
            }
        }
        return pairs;
    }
}
