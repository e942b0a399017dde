package org.polymine.plugin.dependencies;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.description.Blocks;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Tails;

/** Finds the pairs of columns that together determine a third without exception, where neither does alone. */
final class JointDeterminants {
    private JointDeterminants() {}

    static List<Dependency> find(List<Variable> variables, Web web, double alpha, Context context) {
        int count = variables.size();
        double cost = Math.log(3.0 * count * (count - 1) * (count - 2) / 2);
        return context
                .parallel(count, second -> {
                    List<Dependency> found = new ArrayList<>();
                    for (int first = 0; first < second; first++) {
                        context.checkCancelled();
                        found.addAll(ofPair(variables, web, first, second, cost));
                    }
                    return found;
                })
                .stream()
                .flatMap(List::stream)
                .filter(link -> Tails.p(link.evidence()) <= alpha)
                .toList();
    }

    private static List<Dependency> ofPair(List<Variable> variables, Web web, int first, int second, double cost) {
        Variable one = variables.get(first);
        Variable other = variables.get(second);
        if (!one.repeats() || !other.repeats() || web.determines(first, second) || web.determines(second, first)) {
            return List.of();
        }
        List<Facet> candidates = one.byValue()
                .unrefuted(
                        other.values(),
                        IntStream.range(0, variables.size())
                                .filter(third -> third != first
                                        && third != second
                                        && !web.determines(first, third)
                                        && !web.determines(second, third))
                                .mapToObj(third -> variables.get(third).values())
                                .toList());
        if (candidates.isEmpty()) {
            return List.of();
        }
        Blocks both = one.byValue().split(other.values());
        List<Dependency> found = new ArrayList<>();
        for (Facet third : candidates) {
            Blocks.Determination joint = both.determine(third);
            if (joint.exceptions() == 0 && joint.isFunctional()) {
                // The pair must also do better than its better half would by luck.
                double alone = Math.max(
                        one.byValue().determine(third).agreement(),
                        other.byValue().determine(third).agreement());
                double evidence = Math.min(joint.evidence(), (joint.blocks() - joint.rows()) * Math.log(alone));
                found.add(new Dependency(
                        one.name() + " + " + other.name(),
                        third.name(),
                        Dependency.Kind.FUNCTIONAL,
                        1,
                        joint,
                        evidence - cost,
                        ""));
            }
        }
        return found;
    }
}
