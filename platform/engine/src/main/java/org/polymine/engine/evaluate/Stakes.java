package org.polymine.engine.evaluate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Doubles;

/**
 * A {@link Goal} by the positions of a target's classes.
 *
 * @param positive {@link #NO_CLASS} where measures are averaged over the classes
 * @param costs for each class that may be predicted, the cost for each actual class; or empty
 */
public record Stakes(
        int positive, List<Doubles> costs, @Nullable Double cutoff) {
    public static final int NO_CLASS = -1;

    public boolean hasCosts() {
        return !costs.isEmpty();
    }

    /** A class that only the test rows have costs 1, as any error does that was not listed. */
    double cost(int actual, int predicted) {
        return actual < costs.size() ? costs.get(predicted).get(actual) : 1;
    }
}
