package org.polymine.engine.rules;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.engine.baskets.Weighing;
import org.polymine.engine.table.NamedColumn;

/** The measures of a batch of rules, from the weight of the baskets that hold both sides, the left and the right. */
final class Measures {
    private final double[] both;
    private final double[] left;
    private final double[] right;
    private final double all;
    private final Weighing weighing;

    /** NaN until asked for. */
    private final double[] logPs;

    Measures(double[] both, double[] left, double[] right, Weighing weighing) {
        this.both = both;
        this.left = left;
        this.right = right;
        this.all = (double) weighing.total();
        this.weighing = weighing;
        logPs = new double[both.length];
        Arrays.fill(logPs, Double.NaN);
    }

    /** For rows of {@link AssociationRules#schema}. */
    static Measures of(Table counts, Weighing weighing) {
        return new Measures(
                counts.quantity("count").toDoubles(),
                counts.quantity("antecedent_count").toDoubles(),
                counts.quantity("consequent_count").toDoubles(),
                weighing);
    }

    /** Each is one division of exact products, so that a lift of exactly 1 comes out as 1. */
    List<NamedColumn> columns() {
        return List.of(
                PatternParts.counts(both, weighing),
                each("support", this::support),
                each("confidence", this::confidence),
                each("expected_confidence", rule -> right[rule] / all),
                each("lift", this::lift),
                each("leverage", rule -> excess(rule) / (all * all)),
                // Infinite for a rule that never fails; 0/0, and so missing, where the consequent is in every basket.
                each("conviction", rule -> (all - right[rule]) * left[rule] / ((left[rule] - both[rule]) * all)),
                each("kulczynski", rule -> both[rule] * (left[rule] + right[rule]) / (2 * left[rule] * right[rule])),
                each("all_confidence", rule -> both[rule] / Math.max(left[rule], right[rule])),
                each("chi_squared", this::chiSquared),
                each("fisher_p", rule -> Math.exp(logP(rule))));
    }

    double support(int rule) {
        return both[rule] / all;
    }

    double confidence(int rule) {
        return both[rule] / left[rule];
    }

    double lift(int rule) {
        return both[rule] * all / (left[rule] * right[rule]);
    }

    /** NaN where a side is in every basket, or in none. */
    double chiSquared(int rule) {
        double variance = (left[rule] * (all - left[rule])) * (right[rule] * (all - right[rule]));
        return all * weighing.evidence() * excess(rule) * excess(rule) / variance;
    }

    double logP(int rule) {
        if (Double.isNaN(logPs[rule])) {
            logPs[rule] = Fisher.logP(both[rule], left[rule], right[rule], weighing);
        }
        return logPs[rule];
    }

    private double excess(int rule) {
        return both[rule] * all - left[rule] * right[rule];
    }

    NamedColumn each(String name, IntToDoubleFunction measure) {
        double[] values = new double[both.length];
        Arrays.setAll(values, measure);
        return new NamedColumn(Field.of(name, FieldType.NUMERIC), new Column.Numeric(values));
    }
}
