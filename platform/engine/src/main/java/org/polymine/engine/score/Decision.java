package org.polymine.engine.score;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.polymine.api.Doubles;

/** How a class is chosen from its probabilities, where that is not simply the likeliest. Classes are positions in the target's labels. */
public sealed interface Decision {
    int choose(IntToDoubleFunction probability);

    /** Of two classes, the positive one where its probability is at least the cut-off. */
    record Cutoff(int positive, double cutoff) implements Decision {
        @Override
        public int choose(IntToDoubleFunction probability) {
            return probability.applyAsDouble(positive) >= cutoff - Predictions.TIE ? positive : 1 - positive;
        }
    }

    /**
     * The class with the least expected cost, the earlier of equals.
     *
     * @param costs for each class that may be predicted, the cost for each actual class
     */
    record LeastCost(List<Doubles> costs) implements Decision {
        @Override
        public int choose(IntToDoubleFunction probability) {
            return Predictions.likeliest(costs.size(), predicted -> {
                double expected = 0;
                for (int actual = 0; actual < costs.size(); actual++) {
                    expected += costs.get(predicted).get(actual) * probability.applyAsDouble(actual);
                }
                return -expected;
            });
        }
    }
}
