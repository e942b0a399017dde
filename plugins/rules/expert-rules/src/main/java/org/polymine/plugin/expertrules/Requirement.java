package org.polymine.plugin.expertrules;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.polymine.api.Ints;
import org.polymine.api.RuleSet.Among;
import org.polymine.api.RuleSet.Condition;

/** One typed condition, which may take several of the model's to express. */
interface Requirement {
    /** Lists of conditions, of which at most one holds for any row. Ask only when all rules are read, since they may add labels. */
    List<List<Condition>> alternatives();

    static Requirement all(Condition... conditions) {
        return () -> List.of(List.of(conditions));
    }

    /** The label is among these codes or, if negated, is known and is not. */
    static Requirement labels(Names.Input input, Set<Integer> codes, boolean negated) {
        return () -> {
            int[] admitted = IntStream.range(0, input.labels().size())
                    .filter(code -> codes.contains(code) != negated)
                    .toArray();
            return List.of(List.of(new Among(input.position(), Ints.of(admitted))));
        };
    }

    /** One of some that exclude each other. */
    static Requirement either(List<Requirement> choices) {
        return () -> choices.stream()
                .flatMap(choice -> choice.alternatives().stream())
                .toList();
    }
}
