package org.polymine.engine.export.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Doubles;
import org.polymine.api.Predictive;
import org.polymine.api.RuleSet;
import org.polymine.api.Transform;
import org.polymine.engine.score.Decision;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.score.Predictions;

/**
 * What a pipeline does with its model's probabilities.
 *
 * @param factors by which those of each class are multiplied, before they are scaled to add up to 1
 * @param decision null for the likeliest class
 */
public record Ending(Doubles factors, @Nullable Decision decision) {
    public static Ending of(Pipeline pipeline) {
        double[] factors = none(pipeline.predictive().orElseThrow()).factors().toArray();
        for (Transform.Change change : pipeline.changes()) {
            if (change instanceof Transform.Reweigh reweigh) {
                Arrays.setAll(
                        factors, label -> factors[label] * reweigh.factors().get(label));
            }
        }
        return new Ending(Doubles.of(factors), pipeline.decision());
    }

    public static Ending none(Predictive model) {
        return new Ending(
                Doubles.of(DoubleStream.generate(() -> 1).limit(model.outputs()).toArray()), null);
    }

    /** The probabilities for some class shares. */
    public double[] probabilities(IntToDoubleFunction share) {
        double[] weighted = IntStream.range(0, factors.size())
                .mapToDouble(label -> factors.get(label) * share.applyAsDouble(label))
                .toArray();
        double total = Arrays.stream(weighted).sum();
        return Arrays.stream(weighted).map(weight -> weight / total).toArray();
    }

    public int choose(double[] probabilities) {
        return decision == null
                ? Predictions.likeliest(probabilities.length, label -> probabilities[label])
                : decision.choose(label -> probabilities[label]);
    }

    /** The class that is predicted. */
    public Formula choice(List<String> classes, List<Formula.Ref> probabilities) {
        if (decision instanceof Decision.Cutoff cutoff) {
            return Formula.when(
                    new Formula.Compare(
                            probabilities.get(cutoff.positive()),
                            RuleSet.Operator.AT_LEAST,
                            Formula.number(cutoff.cutoff() - Predictions.TIE)),
                    new Formula.Label(classes.get(cutoff.positive())),
                    new Formula.Label(classes.get(1 - cutoff.positive())));
        }
        List<? extends Formula> merits = decision instanceof Decision.LeastCost least
                ? least.costs().stream()
                        .map(costs -> Formula.sum(IntStream.range(0, costs.size())
                                .mapToObj(actual -> Formula.times(-costs.get(actual) + 0.0, probabilities.get(actual)))
                                .toList()))
                        .toList()
                : probabilities;
        return greatest(merits, Predictions.TIE, position -> new Formula.Label(classes.get(position)));
    }

    /** The value for the greatest of some merits, and for the earliest of those within the tolerance of it. */
    public static Formula greatest(List<? extends Formula> merits, double tolerance, IntFunction<Formula> value) {
        List<Formula.Case> cases = new ArrayList<>();
        for (int position = 0; position < merits.size() - 1; position++) {
            Formula rest = Formula.max(merits.subList(position + 1, merits.size()));
            cases.add(new Formula.Case(
                    new Formula.Compare(
                            merits.get(position), RuleSet.Operator.AT_LEAST, Formula.scaled(rest, tolerance, 1)),
                    value.apply(position)));
        }
        Formula last = value.apply(merits.size() - 1);
        return cases.isEmpty() ? last : new Formula.Cases(cases, last);
    }
}
