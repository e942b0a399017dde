package org.polymine.plugin.logisticregression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Result;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.linear.LogLoss;
import org.polymine.kernels.linear.LogisticFit;
import org.polymine.kernels.linear.Sweep;
import org.polymine.kernels.words.Phrases;

/** Seeks the fit with no penalty, or the reason why there is none. The quick checks come first. */
final class MaximumLikelihood {
    private static final int MAX_COEFFICIENTS = 1500;

    sealed interface Attempt {}

    record Found(Result result) implements Attempt {}

    /** The reason is a sentence for the user. */
    record Obstacle(String reason) implements Attempt {}

    private final Terms terms;
    private final Training data;
    private final Design design;
    private final Context context;

    MaximumLikelihood(Terms terms, Design design, Context context) {
        this.terms = terms;
        this.data = terms.data();
        this.design = design;
        this.context = context;
    }

    Attempt attempt() {
        if (data.hasSparse() && terms.size() > MAX_COEFFICIENTS) {
            return new Obstacle("The terms are too many for a fit with no penalty.");
        }
        List<Separation> separations = new ArrayList<>(Separation.byNumbers(terms, design, context));
        boolean byNumbers = !separations.isEmpty();
        separations.addAll(Separation.byCategories(terms, context));
        if (byNumbers || separations.stream().anyMatch(one -> one.complete() || data.classCount() > 2)) {
            return new Obstacle(Separation.describe(separations, data.classCount()));
        }
        if ((data.classCount() - 1L) * terms.size() > MAX_COEFFICIENTS) {
            return new Obstacle("A fit with no penalty takes at most " + MAX_COEFFICIENTS
                    + " coefficients, and this needs " + (data.classCount() - 1L) * terms.size() + ".");
        }
        PureCategories pure = new PureCategories(terms, design, context);
        int[] rows = pure.remainingRows();
        int[] classes = Arrays.stream(rows).map(row -> data.classes()[row]).toArray();
        if (Arrays.stream(classes).distinct().count() < data.classCount()) {
            return jointly(pure.terms().stream(), false);
        }
        int[] kept = independentTerms(rows, pure.terms());
        double[] weights =
                Arrays.stream(rows).mapToDouble(row -> data.weights()[row]).toArray();
        LogisticFit fit = new LogisticFit(
                new LogLoss(design.select(rows, kept, context), classes, weights, new double[kept.length]), context);
        Optional<double[][]> covariances =
                fit.ending() == LogisticFit.Ending.CONVERGED ? fit.covariances() : Optional.empty();
        return covariances.isPresent()
                ? new Found(result(fit, kept, covariances.get(), pure))
                : jointly(
                        IntStream.concat(runaways(fit, kept), pure.terms().stream()),
                        fit.ending() == LogisticFit.Ending.SEPARATED);
    }

    private int[] independentTerms(int[] rows, BitSet pure) {
        // Weights cannot make terms dependent, though very uneven ones could make them seem so.
        double[] counted = new double[data.rows()];
        Arrays.stream(rows).forEach(row -> counted[row] = 1);
        Sweep sweep = new Sweep(design.crossProducts(counted, context));
        sweep.enterAll(IntStream.range(0, terms.size()).filter(term -> !pure.get(term)), rows.length, context);
        return sweep.terms();
    }

    /** The terms whose coefficients were still growing, the fastest first. */
    private IntStream runaways(LogisticFit fit, int[] kept) {
        double[] speeds = new double[kept.length];
        for (int ofClass = 1; ofClass < data.classCount(); ofClass++) {
            double[] heading = fit.heading(ofClass);
            Arrays.setAll(speeds, at -> at == 0 ? 0 : Math.max(speeds[at], Math.abs(heading[at])));
        }
        double fastest = Arrays.stream(speeds).max().orElseThrow();
        return IntStream.range(1, kept.length)
                .filter(at -> speeds[at] >= 0.01 * fastest)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> -speeds[at]))
                .mapToInt(at -> kept[at]);
    }

    private Obstacle jointly(IntStream culprits, boolean complete) {
        List<String> columns = culprits.mapToObj(terms::column).distinct().toList();
        return new Obstacle(Phrases.some(columns) + (columns.size() == 1 ? " separates" : " together separate")
                + " the classes " + (complete ? "completely" : "in part") + ", so no finite estimate exists.");
    }

    private Result result(LogisticFit fit, int[] kept, double[][] covariances, PureCategories pure) {
        List<double[]> coefficients = new ArrayList<>();
        for (int ofClass = 0; ofClass < data.classCount(); ofClass++) {
            double[] fitted = fit.coefficients(ofClass);
            double[] all = new double[terms.size()];
            IntStream.range(0, kept.length).forEach(at -> all[kept[at]] = fitted[at]);
            coefficients.add(all);
        }
        pure.estimate(coefficients.get(1), context);
        Estimates estimates = new Estimates(terms, coefficients);
        int count = (data.classCount() - 1) * kept.length + pure.terms().cardinality();
        return estimates
                .result(estimates.tested(kept, covariances, pure.terms()), fit.logLikelihood())
                .withFigure("aic", 2 * (count - fit.logLikelihood()))
                .withFigure("converged", pure.terms().isEmpty() ? 1 : 0)
                .withWarnings(warnings(kept, pure));
    }

    private List<String> warnings(int[] kept, PureCategories pure) {
        List<String> warnings = new ArrayList<>();
        if (!pure.terms().isEmpty()) {
            warnings.add("No finite estimate exists for categories whose rows all have one class: "
                    + Phrases.some(pure.terms().stream().mapToObj(terms::name).toList())
                    + ". They get the coefficients of penalty=" + LogisticRegression.FALLBACK_PENALTY
                    + " and no p-values. The other terms are fitted and tested on the remaining "
                    + pure.remainingRows().length + " rows.");
        }
        List<String> dependent = IntStream.range(0, terms.size())
                .filter(term ->
                        Arrays.binarySearch(kept, term) < 0 && !pure.terms().get(term))
                .mapToObj(terms::name)
                .toList();
        if (!dependent.isEmpty()) {
            warnings.add("Left out as dependent on other terms: " + Phrases.some(dependent) + ".");
        }
        return warnings;
    }
}
