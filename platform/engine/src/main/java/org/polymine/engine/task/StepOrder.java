package org.polymine.engine.task;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts steps after those that they need, and otherwise leaves them as written. */
final class StepOrder {
    private final Map<String, Step> byName = new LinkedHashMap<>();
    private final Set<Step> ordered = new LinkedHashSet<>();
    private final List<String> path = new ArrayList<>();

    private StepOrder() {}

    /** Refuses a name that is no step's, and a cycle. */
    static List<Step> of(List<Step> steps) {
        StepOrder order = new StepOrder();
        steps.forEach(step -> order.byName.put(step.name(), step));
        List<String> unknown = steps.stream()
                .flatMap(step -> step.needs().stream()
                        .filter(need -> !order.byName.containsKey(need))
                        .map(need -> "Step '" + step.name() + "': There is no step '" + need + "'. The steps are "
                                + String.join(", ", order.byName.keySet()) + "."))
                .toList();
        if (!unknown.isEmpty()) {
            throw new UnsoundTaskException(unknown);
        }
        steps.forEach(order::visit);
        return List.copyOf(order.ordered);
    }

    private void visit(Step step) {
        if (ordered.contains(step)) {
            return;
        }
        int earlier = path.indexOf(step.name());
        path.add(step.name());
        if (earlier >= 0) {
            throw new UnsoundTaskException(List.of(
                    "The steps form a cycle: " + String.join(" needs ", path.subList(earlier, path.size())) + "."));
        }
        step.needs().forEach(need -> visit(requireNonNull(byName.get(need))));
        path.remove(path.size() - 1);
        ordered.add(step);
    }
}
