package org.polymine.engine.rules;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A family of tests, of which only some are seen, and the p-values that hold for it as a whole. Each test has a share of
 * the error rate, and the shares of all tests add up to at most 1. A test that is not seen counts as having p = 1.
 */
final class Family {
    /** Below this, a corrected p is 0 as a double whatever its rank. */
    private static final double LOG_OF_NOTHING = -750;

    private final IntToDoubleFunction logShare;
    private final Map<Integer, Layer> layers = new TreeMap<>();

    /** The tests that have one share. A score is the logarithm of p over the share. */
    private static final class Layer {
        final double logShare;
        long certain;
        double[] scores = new double[16];
        int size;

        Layer(double logShare) {
            this.logShare = logShare;
        }
    }

    /** Gives the corrected p of a test that the family has seen. */
    interface Correction {
        double correct(int layer, double logP);
    }

    private Family(IntToDoubleFunction logShare) {
        this.logShare = logShare;
    }

    static Family ofSize(long tests) {
        return new Family(layer -> -Math.log((double) tests));
    }

    /**
     * Every rule that could be written with so many items, in layers by its length (after Webb 2008). The rules of n
     * items share 1/(n(n-1)) equally, so short ones do not pay for the multitude of long ones.
     */
    static Family ofAllRules(int items) {
        return new Family(length -> {
            double sets =
                    Fisher.logFactorial(items) - Fisher.logFactorial(length) - Fisher.logFactorial(items - length);
            double splits = length * Math.log(2) + Math.log1p(-Math.pow(2, 1 - length));
            return -(Math.log(length * (length - 1.0)) + sets + splits);
        });
    }

    void add(int layerNumber, double logP) {
        Layer layer = layers.computeIfAbsent(layerNumber, number -> new Layer(logShare.applyAsDouble(number)));
        double score = logP - layer.logShare;
        if (score < LOG_OF_NOTHING) {
            layer.certain++;
            return;
        }
        if (layer.size == layer.scores.length) {
            layer.scores = Arrays.copyOf(layer.scores, layer.size + layer.size / 2);
        }
        layer.scores[layer.size++] = score;
    }

    /** Holm's step-down (1979), with weights. */
    Correction holm() {
        double[] scores = distinctScores();
        double[] corrected = sums(scores, layer -> Math.exp(layer.logShare));
        double unspent = 1
                - layers.values().stream()
                        .mapToDouble(layer -> (double) layer.certain * Math.exp(layer.logShare))
                        .sum();
        double greatest = 0;
        for (int rank = 0; rank < scores.length; rank++) {
            double share = corrected[rank];
            greatest = Math.min(1, Math.max(greatest, Math.exp(scores[rank]) * Math.max(unspent, Double.MIN_NORMAL)));
            corrected[rank] = greatest;
            unspent -= share;
        }
        return lookUp(scores, corrected);
    }

    /** Benjamini and Hochberg's step-up (1995), with weights (Genovese, Roeder and Wasserman 2006). */
    Correction falseDiscoveryRate() {
        double[] scores = distinctScores();
        double[] corrected = sums(scores, layer -> 1);
        double tests = (double) layers.values().stream()
                .mapToLong(layer -> layer.certain + layer.size)
                .sum();
        double least = 1;
        for (int rank = scores.length - 1; rank >= 0; rank--) {
            double tied = corrected[rank];
            least = Math.min(least, Math.exp(scores[rank]) / tests);
            corrected[rank] = least;
            tests -= tied;
        }
        return lookUp(scores, corrected);
    }

    private double[] distinctScores() {
        double[] all = new double
                [layers.values().stream().mapToInt(layer -> layer.size).sum()];
        int size = 0;
        for (Layer layer : layers.values()) {
            Arrays.sort(layer.scores, 0, layer.size);
            for (int at = 0; at < layer.size; at++) {
                if (at == 0 || layer.scores[at] != layer.scores[at - 1]) {
                    all[size++] = layer.scores[at];
                }
            }
        }
        Arrays.sort(all, 0, size);
        return IntStream.range(0, size)
                .filter(at -> at == 0 || all[at] != all[at - 1])
                .mapToDouble(at -> all[at])
                .toArray();
    }

    /** For each score, the sum of a value over the tests that have it. */
    private double[] sums(double[] scores, ToDoubleFunction<Layer> value) {
        double[] sums = new double[scores.length];
        for (Layer layer : layers.values()) {
            double each = value.applyAsDouble(layer);
            for (int at = 0, rank = 0; at < layer.size; at++) {
                while (scores[rank] < layer.scores[at]) {
                    rank++;
                }
                sums[rank] += each;
            }
        }
        return sums;
    }

    private Correction lookUp(double[] scores, double[] corrected) {
        Map<Integer, Double> logShares = new HashMap<>();
        layers.forEach((number, layer) -> logShares.put(number, layer.logShare));
        return (layer, logP) -> {
            double score = logP - requireNonNull(logShares.get(layer));
            return score < LOG_OF_NOTHING ? 0 : corrected[Arrays.binarySearch(scores, score)];
        };
    }
}
