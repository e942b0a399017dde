package org.polymine.plugin.logisticregression;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.special.Erf;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.linear.OwnUnits;
import org.polymine.kernels.words.Sheet;

/** Each class's coefficients for the standardised terms, and the parts that show them against the first class. */
final class Estimates {
    private final Terms terms;
    private final Training data;
    private final List<double[]> byClass;

    Estimates(Terms terms, List<double[]> coefficients) {
        this.terms = terms;
        data = terms.data();
        double[] first = coefficients.get(0);
        byClass = coefficients.stream()
                .map(own -> IntStream.range(0, own.length)
                        .mapToDouble(term -> own[term] - first[term])
                        .toArray())
                .toList();
    }

    Report untested() {
        Sheet sheet = new Sheet()
                .text("term", "class")
                .number("coefficient", "odds_ratio")
                .text("against");
        for (int ofClass = 1; ofClass < byClass.size(); ofClass++) {
            for (int term = 0; term < terms.size(); term++) {
                double coefficient = new OwnUnits(terms, term).coefficient(byClass.get(ofClass));
                sheet.add(
                        terms.name(term),
                        data.className(ofClass),
                        coefficient,
                        oddsRatio(term, coefficient),
                        terms.against(term));
            }
        }
        return sheet.report();
    }

    /**
     * With Wald's tests.
     *
     * @param tested the terms, ascending, that the covariances are of
     * @param untested further terms to show
     */
    Report tested(int[] tested, double[][] covariances, BitSet untested) {
        Sheet sheet = new Sheet()
                .text("term", "class")
                .number("coefficient", "std_error", "z", "p", "odds_ratio")
                .text("against");
        int[] positions = IntStream.range(0, terms.size())
                .map(term -> Arrays.binarySearch(tested, term))
                .toArray();
        int[] shown = IntStream.concat(Arrays.stream(tested), untested.stream())
                .sorted()
                .toArray();
        for (int ofClass = 1; ofClass < byClass.size(); ofClass++) {
            int offset = (ofClass - 1) * tested.length;
            OwnUnits.Covariance covariance = (one, other) -> positions[one] < 0 || positions[other] < 0
                    ? 0
                    : covariances[offset + positions[one]][offset + positions[other]];
            for (int term : shown) {
                OwnUnits units = new OwnUnits(terms, term);
                double coefficient = units.coefficient(byClass.get(ofClass));
                double error = untested.get(term) ? Double.NaN : units.standardError(covariance);
                double z = coefficient / error;
                double p = Double.isNaN(z) ? z : Erf.erfc(Math.abs(z) / Math.sqrt(2));
                sheet.add(
                        terms.name(term),
                        data.className(ofClass),
                        coefficient,
                        error,
                        z,
                        p,
                        oddsRatio(term, coefficient),
                        terms.against(term));
            }
        }
        return sheet.report();
    }

    /** None for the intercept, or where one unit of a column is too large a step to give a number. */
    private static double oddsRatio(int term, double coefficient) {
        return term == 0 || Math.abs(coefficient) > 700 ? Double.NaN : Math.exp(coefficient);
    }

    Result result(Report table, double logLikelihood) {
        Encoder encoder = new Encoder(terms);
        double total = data.totalWeight();
        return Result.of("coefficients", table)
                .with(
                        "network",
                        encoder.network(
                                List.of(), byClass.stream().map(encoder::sum).toList()))
                .withFigure("log_likelihood", logLikelihood)
                .withFigure(
                        "null_log_likelihood",
                        Arrays.stream(data.classWeights())
                                .map(weight -> weight * Math.log(weight / total))
                                .sum());
    }
}
