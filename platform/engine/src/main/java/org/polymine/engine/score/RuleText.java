package org.polymine.engine.score;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Field;
import org.polymine.api.RuleSet;
import org.polymine.engine.table.Cells;

/** Rules in words. */
public final class RuleText {
    private RuleText() {}

    /** The position of the class that a rule reads as predicting. */
    public static int prediction(RuleSet.Rule rule) {
        return Predictions.likeliest(rule.votes().size(), rule.votes()::get);
    }

    public static String conditions(RuleSet model, RuleSet.Rule rule) {
        if (rule.conditions().isEmpty()) {
            return rule.equals(model.otherwise()) ? "no rule fires" : "always";
        }
        return rule.conditions().stream()
                .map(condition -> text(condition, model.inputs().get(condition.input())))
                .collect(joining(" and "));
    }

    /** Costs, or other rules, may have a row predicted against this one. */
    static String sentence(RuleSet model, RuleSet.Rule rule, int predicted) {
        String label = model.target().labels().get(predicted);
        double share = rule.votes().get(predicted)
                / Arrays.stream(rule.votes().toArray()).sum();
        boolean itsOwn = predicted == prediction(rule)
                || (model.firing() == RuleSet.Firing.ALL && !rule.equals(model.otherwise()));
        return rule.name() + ": " + conditions(model, rule)
                + (itsOwn
                        ? " => " + model.target().labels().get(prediction(rule))
                        : " (" + Math.round(100 * share) + "% " + label + ")");
    }

    private static String text(RuleSet.Condition condition, Field input) {
        if (condition.equals(new RuleSet.Compare(condition.input(), RuleSet.Operator.AT_LEAST, -Double.MAX_VALUE))) {
            return input.name() + " is not missing";
        } else if (condition instanceof RuleSet.Compare compare) {
            return input.name() + " " + compare.operator().symbol() + " "
                    + Cells.quantity(input.type(), compare.value());
        } else if (condition instanceof RuleSet.Among among) {
            return input.name() + " "
                    + among(input, Arrays.stream(among.labels().toArray()));
        }
        return input.name() + " is missing";
    }

    /** Such as "= red" or "in (blue, red)". */
    static String among(Field input, IntStream codes) {
        List<String> labels = codes.mapToObj(input.labels()::get).toList();
        return labels.size() == 1
                ? "= " + labels.get(0)
                : labels.stream().map(Cells::quoted).collect(joining(", ", "in (", ")"));
    }
}
