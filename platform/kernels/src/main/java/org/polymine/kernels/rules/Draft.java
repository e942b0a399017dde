package org.polymine.kernels.rules;

import java.util.List;
import org.polymine.api.RuleSet.Compare;
import org.polymine.api.RuleSet.Condition;
import org.polymine.api.RuleSet.Operator;

/**
 * A rule that has not yet been measured on the training rows.
 *
 * @param label the position of the class that it predicts
 */
public record Draft(String name, List<Condition> conditions, int label) {
    public Draft {
        conditions = List.copyOf(conditions);
    }

    /** Without the bounds that a tighter one on the same column makes idle. */
    public Draft tightened() {
        List<Condition> distinct = conditions.stream().distinct().toList();
        return new Draft(
                name,
                distinct.stream()
                        .filter(own -> distinct.stream().noneMatch(other -> isTighter(other, own)))
                        .toList(),
                label);
    }

    private static boolean isTighter(Condition first, Condition second) {
        return first instanceof Compare tight
                && second instanceof Compare loose
                && tight.input() == loose.input()
                && tight.operator() == loose.operator()
                && ((tight.operator() == Operator.AT_MOST && tight.value() < loose.value())
                        || (tight.operator() == Operator.MORE && tight.value() > loose.value()));
    }
}
