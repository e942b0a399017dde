package org.polymine.plugin.bayesianmixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.words.Phrases;
import org.polymine.plugin.bayesianmixture.BayesianMixture.Covariance;

/** Compares numbers of classes and kinds of covariance, and lets the most probable settle on all rows. */
final class Search {
    private static final int ROWS_FOR_STARTS = 2000;
    private static final int ROWS_FOR_A_CLASS = 200;
    private static final int ROWS_FOR_COMPARING = 20_000;

    /** The search ends after so many further classes have not helped. */
    private static final int PATIENCE = 3;

    private static final int MOST_CORRELATED_UNASKED = 30;
    private static final int MOST_CORRELATED = 300;
    private static final double COMPARING_TOLERANCE = 1e-5;
    private static final int COMPARING_ITERATIONS = 100;
    private static final double FINAL_TOLERANCE = 1e-7;

    /** Of a standardised column, however finely it is measured. */
    private static final double LEAST_VARIANCE = 1e-8;

    private final Attributes attributes;
    private final Table input;
    private final Cases cases;
    private final BayesianMixture.Params params;
    private final Context context;
    private final double[] floors;
    private final List<Fit> candidates = new ArrayList<>();

    Search(Attributes attributes, Table input, Cases cases, BayesianMixture.Params params, Context context) {
        this.attributes = attributes;
        this.input = input;
        this.cases = cases;
        this.params = params;
        this.context = context;
        floors = IntStream.range(0, attributes.numbers.length)
                .mapToDouble(this::floor)
                .toArray();
    }

    /**
     * A class may be no narrower than the steps in which a column is recorded, as AutoClass has it. At this variance, the
     * density at the mean times the step is 1, so repeated values gain no more than certainty would.
     */
    private double floor(int column) {
        context.checkCancelled();
        double[] values = Arrays.stream(cases.numbers)
                .mapToDouble(numbers -> numbers[column])
                .sorted()
                .toArray();
        double step = IntStream.range(1, values.length)
                .mapToDouble(index -> values[index] - values[index - 1])
                .filter(gap -> gap > 0)
                .min()
                .orElse(1);
        return Math.max(LEAST_VARIANCE, step * step / (2 * Math.PI));
    }

    List<Fit> candidates() {
        return candidates;
    }

    Fit run(List<String> warnings) {
        Integer given = params.k();
        int most = given == null ? params.maxK() : given;
        Starts starts =
                new Starts(attributes, sample(Math.max(ROWS_FOR_STARTS, ROWS_FOR_A_CLASS * most)), floors, context);
        Table compared = sample(Math.max(ROWS_FOR_COMPARING, ROWS_FOR_A_CLASS * most));
        Em em = new Em(
                compared.rows() == input.rows() ? cases : new Cases(attributes, compared, context), floors, context);
        List<Boolean> correlations = correlations();
        Progress progress = new Progress(context, 0, 0.9);
        for (boolean correlated : correlations) {
            double least = Double.POSITIVE_INFINITY;
            for (int k = given == null ? 1 : given, idle = 0; k <= most && idle < PATIENCE; k++) {
                Fit fit = em.improve(
                        starts.best(k, correlated, params.restarts()), COMPARING_TOLERANCE, COMPARING_ITERATIONS);
                if (given != null || fit.mixture().size() == k) {
                    candidates.add(fit);
                }
                idle = fit.mixture().size() == k && fit.bic() < least ? 0 : idle + 1;
                least = idle == 0 ? fit.bic() : least;
                progress.advance(1.0 / correlations.size() / (given == null ? most : 1));
            }
        }
        Fit chosen = Collections.min(
                candidates,
                Comparator.<Fit>comparingInt(
                                fit -> given == null ? 0 : -fit.mixture().size())
                        .thenComparingDouble(Fit::bic));
        Fit best = new Em(cases, floors, context).improve(chosen.mixture(), FINAL_TOLERANCE, params.maxIterations());
        explain(best, compared.rows(), warnings);
        return best;
    }

    private List<Boolean> correlations() {
        int numbers = attributes.numbers.length;
        if (params.covariance() == Covariance.FULL && numbers > MOST_CORRELATED) {
            throw new RefusedException(
                    "covariance=full takes at most " + MOST_CORRELATED + " columns of numbers, and there are " + numbers
                            + ". Set covariance=diagonal, or use fewer columns (--prepare pca).");
        }
        return switch (params.covariance()) {
            case FULL -> List.of(true);
            case DIAGONAL -> List.of(false);
            case AUTO -> numbers > 1 && numbers <= MOST_CORRELATED_UNASKED ? List.of(false, true) : List.of(false);
        };
    }

    private Table sample(int rows) {
        return rows >= input.rows()
                ? input
                : input.select(context.random(0)
                        .ints(0, input.rows())
                        .distinct()
                        .limit(rows)
                        .sorted()
                        .toArray());
    }

    private void explain(Fit best, int comparedRows, List<String> warnings) {
        int found = best.mixture().size();
        Integer given = params.k();
        if (given == null) {
            warnings.add((found == 1 ? "One class is" : found + " classes are") + " most probable"
                    + (comparedRows < input.rows() ? " in a sample of " + Phrases.count(comparedRows, "row") : "")
                    + (found == params.maxK()
                            ? ", of up to max-k=" + found + ". Raise it to try more, or set k."
                            : "; the part candidates has the others."));
        } else if (found < given) {
            warnings.add("Some classes drew too few rows to be estimated, so there are fewer clusters than k=" + given
                    + ".");
        }
        if (!best.converged()) {
            warnings.add("The classes had not converged at max-iterations=" + params.maxIterations()
                    + ". Raise it to let them settle.");
        }
    }
}
