package org.polymine.plugin.topics;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Context;

/**
 * Two tables of numbers that are not negative, whose product is near a sparse one: by least squares for one topic at a time
 * (Cichocki and Phan, "Fast local algorithms for large scale nonnegative matrix and tensor factorizations", 2009).
 */
final class Factors {
    private static final int MAX_ROUNDS = 200;
    /** The share of the explained squares that a round must add. */
    private static final double TOLERANCE = 1e-5;

    /** For each text, then for each term, a weight for each topic. */
    final double[][] ofTexts;

    final double[][] ofTerms;
    private final List<Column.Numeric> terms;
    private final int count;
    private final double squares;
    private double explained;

    Factors(List<Column.Numeric> terms, int count, RandomGenerator random, Context context) {
        this.terms = terms;
        this.count = count;
        ofTexts = new double[terms.get(0).size()][count];
        ofTerms = new double[terms.size()][count];
        squares = terms.stream()
                .flatMapToDouble(term -> IntStream.range(0, term.stored()).mapToDouble(term::storedValue))
                .map(value -> value * value)
                .sum();
        Arrays.stream(ofTerms).forEach(weights -> Arrays.setAll(weights, topic -> random.nextDouble()));
        double before = -1;
        for (int round = 0; round < MAX_ROUNDS && explained - before > TOLERANCE * explained; round++) {
            before = explained;
            improve(ofTexts, ofTerms, true, context);
            explained = improve(ofTerms, ofTexts, false, context);
        }
    }

    /** The share of the squares that the topics leave unexplained. */
    double loss() {
        return Math.max(0, 1 - explained / squares);
    }

    /** Improves one side with the other held. Returns the squares that are then explained. */
    private double improve(double[][] free, double[][] held, boolean freeAreTexts, Context context) {
        double[][] overlaps = new double[count][count];
        for (double[] weights : held) {
            context.checkCancelled();
            for (int topic = 0; topic < count; topic++) {
                add(overlaps[topic], weights, weights[topic]);
            }
        }
        double[][] pulls = new double[free.length][count];
        for (int index = 0; index < terms.size(); index++) {
            Column.Numeric term = terms.get(index);
            for (int at = 0; at < term.stored(); at++) {
                add(
                        pulls[freeAreTexts ? term.storedRow(at) : index],
                        held[freeAreTexts ? index : term.storedRow(at)],
                        term.storedValue(at));
            }
        }
        double gain = 0;
        for (int index = 0; index < free.length; index++) {
            context.checkCancelled();
            gain += descend(free[index], pulls[index], overlaps);
        }
        return gain;
    }

    private double descend(double[] weights, double[] pulls, double[][] overlaps) {
        double[] unmet = pulls.clone();
        for (int topic = 0; topic < count; topic++) {
            add(unmet, overlaps[topic], -weights[topic]);
        }
        // From a random start, one sweep would hand the first topic nearly everything.
        for (int sweep = 0; sweep < (explained == 0 ? 20 : 1); sweep++) {
            for (int topic = 0; topic < count; topic++) {
                double move = overlaps[topic][topic] > 0
                        ? Math.max(-weights[topic], unmet[topic] / overlaps[topic][topic])
                        : 0;
                weights[topic] += move;
                add(unmet, overlaps[topic], -move);
            }
        }
        double gain = 0;
        for (int topic = 0; topic < count; topic++) {
            gain += weights[topic] * (pulls[topic] + unmet[topic]);
        }
        return gain;
    }

    private static void add(double[] sums, double[] values, double factor) {
        if (factor != 0) {
            for (int at = 0; at < sums.length; at++) {
                sums[at] += factor * values[at];
            }
        }
    }
}
