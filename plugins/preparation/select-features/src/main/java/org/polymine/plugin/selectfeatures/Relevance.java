package org.polymine.plugin.selectfeatures;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.bins.Bins;
import org.polymine.kernels.bins.EntropyCuts;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.statistics.Moments;

/** Scores inputs against one target. Gaps lower a score, or a column with two known values would come first. */
final class Relevance {
    /** A share of explained variation below this is rounding. */
    static final double NOISE = 1e-14;

    private static final int CLASSES_OF_A_NUMBER = 5;

    /** Scores that are equal on paper must tie, with each other and with a threshold. */
    private static final MathContext DIGITS = new MathContext(12);

    private final Variable target;
    private final Variable.Categories classes;
    private final double[] weights;
    private final EntropyCuts cuts;

    Relevance(Variable target, double[] weights, Context context) {
        this.target = target;
        this.weights = Weights.asRows(weights);
        this.classes = target instanceof Variable.Numbers numbers
                ? numbers.cut(weights, (type, values) -> Bins.ofEqualWeight(type, values, CLASSES_OF_A_NUMBER))
                : (Variable.Categories) target;
        this.cuts = new EntropyCuts(classes.codes().toArray(), classes.count(), weights, context);
    }

    double score(Variable input, SelectFeatures.Measure measure) {
        double known = IntStream.range(0, weights.length)
                        .filter(row -> !input.isMissing(row))
                        .mapToDouble(row -> weights[row])
                        .sum()
                / Arrays.stream(weights).sum();
        double score = switch (measure) {
            case INFORMATION_GAIN -> known * crossed(input).gain();
            case CHI_SQUARE -> crossed(input).chiSquare();
            case CORRELATION -> Math.sqrt(known) * correlation(input);
        };
        return new BigDecimal(score).round(DIGITS).doubleValue();
    }

    private CrossTable crossed(Variable input) {
        return CrossTable.of(
                input instanceof Variable.Numbers numbers
                        ? numbers.cut(weights, cuts::atLeastTwoBins)
                        : (Variable.Categories) input,
                classes,
                weights);
    }

    private double correlation(Variable input) {
        if (input instanceof Variable.Numbers numbers) {
            double[] scores = standardised(numbers, input);
            return target instanceof Variable.Numbers other
                    ? pearson(scores, standardised(other, input))
                    : ratio(scores, classes);
        }
        return target instanceof Variable.Numbers numbers
                ? ratio(standardised(numbers, input), (Variable.Categories) input)
                : crossed(input).cramersV();
    }

    /** Over the rows where {@code input} is known; NaN in the others. */
    private double[] standardised(Variable.Numbers numbers, Variable input) {
        double[] values = numbers.values().toDoubles();
        Arrays.setAll(values, row -> input.isMissing(row) ? Double.NaN : values[row] / 2);
        Moments moments = Moments.of(values, weights).orElseThrow();
        double scale = moments.deviation() > 0 ? moments.deviation() : 1;
        return Arrays.stream(values)
                .map(value -> (value - moments.mean()) / scale)
                .toArray();
    }

    private double product(double[] left, double[] right) {
        return IntStream.range(0, weights.length)
                .filter(row -> !Double.isNaN(left[row]))
                .mapToDouble(row -> weights[row] * left[row] * right[row])
                .sum();
    }

    private double pearson(double[] left, double[] right) {
        double shared = product(left, right);
        return root(shared / product(left, left) * shared, product(right, right));
    }

    /** The correlation ratio, which for two groups is Pearson's correlation with an indicator. */
    private double ratio(double[] scores, Variable.Categories groups) {
        double[] sums = new double[groups.count()];
        double[] sizes = new double[groups.count()];
        for (int row = 0; row < scores.length; row++) {
            if (!Double.isNaN(scores[row])) {
                sums[groups.codes().code(row)] += weights[row] * scores[row];
                sizes[groups.codes().code(row)] += weights[row];
            }
        }
        double between = IntStream.range(0, sums.length)
                .filter(group -> sizes[group] > 0)
                .mapToDouble(group -> sums[group] / sizes[group] * sums[group])
                .sum();
        return root(between, product(scores, scores));
    }

    private static double root(double explained, double total) {
        return total > 0 && explained > NOISE * total ? Math.sqrt(explained / total) : 0;
    }
}
