package org.polymine.engine.score;

import org.polymine.api.Ensemble;
import org.polymine.api.Forest;
import org.polymine.api.Network;
import org.polymine.api.Opaque;
import org.polymine.api.Predictive;
import org.polymine.api.RuleSet;
import org.polymine.api.Tree;

/** How much there is to a model: roughly, the numbers and tests that a person would have to read. */
public final class ModelSize {
    private ModelSize() {}

    public static long of(Predictive model) {
        if (model instanceof Tree tree) {
            return tree.nodes().size();
        } else if (model instanceof RuleSet rules) {
            return 1
                    + rules.rules().stream()
                            .mapToLong(rule -> 1L + rule.conditions().size())
                            .sum();
        } else if (model instanceof Forest forest) {
            return forest.trees().stream().mapToLong(Forest.Member::size).sum();
        } else if (model instanceof Network network) {
            return network.layers().stream()
                    .flatMap(layer -> layer.units().stream())
                    .mapToLong(unit -> 1L + unit.weights().size())
                    .sum();
        } else if (model instanceof Ensemble ensemble) {
            return ensemble.members().stream()
                            .mapToLong(member -> of(member.model()))
                            .sum()
                    + (ensemble.combination() instanceof Ensemble.Stack stack
                            ? of(stack.combiner().model())
                            : ensemble.members().size());
        }
        return Math.max(1, ((Opaque) model).bytes().length / Double.BYTES);
    }
}
