package org.polymine.plugin.logisticregression;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.polymine.api.Context;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Term;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;

/**
 * Of two classes, the categories whose rows all have the same one. As the likelihood rises their coefficients grow
 * without end, and the others tend to the fit of the remaining rows. So that fit is made, and tested, without them.
 */
final class PureCategories {
    private final Training data;
    private final Design design;
    private final BitSet pure = new BitSet();
    private final BitSet setAside = new BitSet();

    PureCategories(Terms terms, Design design, Context context) {
        this.data = terms.data();
        this.design = design;
        // Setting one category's rows aside may leave another pure.
        for (boolean more = data.classCount() == 2; more; ) {
            context.checkCancelled();
            int[] found = find(terms);
            for (int term : found) {
                pure.set(term);
                Arrays.stream(rowsOf(term)).forEach(setAside::set);
            }
            more = found.length > 0;
        }
    }

    private int[] find(Terms terms) {
        int[] classMasks = new int[design.width()];
        for (int row : remainingRows()) {
            for (int at = design.start(row); at < design.end(row); at++) {
                classMasks[design.column(at)] |= design.value(at) == 1 ? 1 << data.classes()[row] : 0;
            }
        }
        return IntStream.range(1, design.width())
                .filter(term -> !(terms.get(term) instanceof Term.Power) && Integer.bitCount(classMasks[term]) == 1)
                .toArray();
    }

    private int[] rowsOf(int term) {
        return IntStream.range(0, data.rows())
                .filter(row -> design.at(row, term) == 1)
                .toArray();
    }

    /** Not to be changed. */
    BitSet terms() {
        return pure;
    }

    int[] remainingRows() {
        return IntStream.range(0, data.rows()).filter(row -> !setAside.get(row)).toArray();
    }

    /** Gives each in turn its penalised coefficient for the second class, while the other coefficients stay. */
    void estimate(double[] coefficients, Context context) {
        pure.stream().forEach(term -> {
            context.checkCancelled();
            int[] rows = rowsOf(term);
            double[] sums = Arrays.stream(rows)
                    .mapToDouble(row -> design.dot(row, coefficients))
                    .toArray();
            UnivariateFunction slope = value -> IntStream.range(0, rows.length)
                            .mapToDouble(at -> data.weights()[rows[at]]
                                    * (1 / (1 + Math.exp(-sums[at] - value)) - data.classes()[rows[at]]))
                            .sum()
                    + LogisticRegression.FALLBACK_PENALTY * value;
            // This far out every probability is exactly 0 or 1, so the slopes at the two ends differ in sign.
            double reach = 1000 + Arrays.stream(sums).map(Math::abs).max().orElseThrow();
            coefficients[term] = new BrentSolver(1e-10).solve(10_000, slope, -reach, reach);
        });
    }
}
