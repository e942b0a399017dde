package org.polymine.engine.evaluate;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.engine.input.Examples;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/**
 * What a user wants of a classifier, by the names of its classes.
 *
 * @param positive the class that is sought; null for the rarer of two
 * @param costs for an actual class, the cost of predicting each class; an error that is not listed costs 1, and a right answer 0
 * @param cutoff the least probability at which the positive class is predicted; null to choose it by the costs
 */
public record Goal(
        @Nullable String positive,
        Map<String, Map<String, Double>> costs,
        @Nullable Double cutoff) {
    public static final Goal NONE = new Goal(null, Map.of(), null);

    private static final double MAX_COST = 1e15;

    public Goal {
        if (cutoff != null && !(cutoff >= 0 && cutoff <= 1)) {
            throw new RefusedException(
                    "The cutoff is a probability, from 0 to 1, but is " + Cells.number(cutoff) + ".");
        }
        if (!costs.values().stream()
                .flatMap(row -> row.values().stream())
                .allMatch(cost -> Math.abs(cost) <= MAX_COST)) {
            throw new RefusedException("A cost must be a number from -1e15 to 1e15.");
        }
    }

    /** Refuses a goal that the examples' target cannot have. */
    public Stakes on(Examples examples) {
        NamedColumn target = examples.target();
        List<String> classes = target.field().labels();
        if (!(target.column() instanceof Column.Nominal actual)) {
            if (!equals(NONE)) {
                throw new RefusedException("A positive class, costs and a cutoff are for classification, but '"
                        + target.field().name() + "' is predicted as a number.");
            }
            return new Stakes(Stakes.NO_CLASS, List.of(), null);
        }
        if (cutoff != null && classes.size() != 2) {
            throw new RefusedException("A cutoff needs two classes, and '"
                    + target.field().name() + "' has " + classes.size() + ". Give costs instead.");
        }
        int sought = Stakes.NO_CLASS;
        if (positive != null) {
            sought = indexOf(positive, target.field());
        } else if (classes.size() == 2) {
            double[] weights = examples.table().weights();
            double lead = IntStream.range(0, weights.length)
                    .mapToDouble(row -> actual.code(row) == 1 ? weights[row] : -weights[row])
                    .sum();
            sought = lead > 0 ? 0 : 1;
        }
        return new Stakes(sought, costs.isEmpty() ? List.of() : matrix(target.field()), cutoff);
    }

    private List<Doubles> matrix(Field target) {
        double[][] byPredicted =
                new double[target.labels().size()][target.labels().size()];
        for (int predicted = 0; predicted < byPredicted.length; predicted++) {
            Arrays.fill(byPredicted[predicted], 1);
            byPredicted[predicted][predicted] = 0;
        }
        costs.forEach((actual, row) -> row.forEach(
                (predicted, cost) -> byPredicted[indexOf(predicted, target)][indexOf(actual, target)] = cost));
        return Arrays.stream(byPredicted).map(Doubles::of).toList();
    }

    private static int indexOf(String label, Field target) {
        List<String> classes = target.labels();
        List<String> alike = classes.contains(label)
                ? List.of(label)
                : classes.stream().filter(label.strip()::equalsIgnoreCase).toList();
        if (alike.size() != 1) {
            throw new RefusedException("The target '" + target.name() + "' has no class '" + label + "'. It has "
                    + classes.stream().limit(20).collect(joining(", ")) + (classes.size() > 20 ? " and more." : "."));
        }
        return classes.indexOf(alike.get(0));
    }
}
