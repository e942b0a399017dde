package org.polymine.plugin.c45;

import static org.polymine.kernels.statistics.Information.term;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.statistics.Information;
import org.polymine.kernels.trees.Attribute;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.Tally;
import org.polymine.kernels.trees.TrainingSet;

/** Finds and rates the best test on one attribute at a node. Reused by one thread. */
final class Rater {
    /** Gains, in bits for each case, that differ by less than this are equal but for rounding. */
    static final double TIE = 1e-10;

    /** Weights that differ by less than this are equal but for the rounding of shared cases. */
    static final double WEIGHT_TIE = 1e-6;

    private static final double SIDE_SHARE_OF_MEAN_CLASS = 0.1;
    private static final double MOST_ASKED_OF_A_SIDE = 25;

    /** A test that may be made, with its gain in bits for each case. */
    record Rating(Question question, double gain, double ratio) {}

    private final TrainingSet data;
    private final int minLeaf;
    private final Tally tally;

    Rater(TrainingSet data, int minLeaf) {
        this.data = data;
        this.minLeaf = minLeaf;
        tally = new Tally(data);
    }

    /** Null if the attribute allows no test. */
    @Nullable
    Rating rate(int input, Sample sample) {
        Attribute attribute = data.attributes().get(input);
        tally.fill(input, sample);
        double[] known = sample.totals.clone();
        int first = 0;
        for (; first < tally.size() && tally.code(first) == Attribute.MISSING; first++) {
            known[tally.slot(first)] -= tally.weight(first);
        }
        if (first == tally.size() || tally.code(first) == tally.code(tally.size() - 1)) {
            return null;
        }
        return attribute.isNumeric()
                ? rateThresholds(input, first, known, sample.weight)
                : rateLabels(input, first, known, sample.weight);
    }

    private @Nullable Rating rateLabels(int input, int first, double[] known, double weight) {
        double[] branch = new double[known.length];
        double bitsAfter = 0;
        double branchTerms = 0;
        int largeBranches = 0;
        for (int entry = first; entry < tally.size(); entry++) {
            branch[tally.slot(entry)] += tally.weight(entry);
            if (tally.endsCode(entry)) {
                double branchWeight = Sample.sum(branch);
                largeBranches += branchWeight >= minLeaf - WEIGHT_TIE ? 1 : 0;
                bitsAfter += Information.of(branch);
                branchTerms += term(branchWeight);
                Arrays.fill(branch, 0);
            }
        }
        if (largeBranches < 2) {
            return null;
        }
        Question question = new Question(input, data.attributes().get(input), 0);
        return rating(question, Information.of(known) - bitsAfter, branchTerms, Sample.sum(known), weight);
    }

    private @Nullable Rating rateThresholds(int input, int first, double[] known, double weight) {
        double knownWeight = Sample.sum(known);
        double leastSide = leastSide(knownWeight) - WEIGHT_TIE;
        double[] below = new double[known.length];
        double belowWeight = 0;
        double bitsBefore = Information.of(known);
        double fewestBits = bitsBefore;
        double bestBelowWeight = 0;
        int bestEntry = -1;
        int thresholds = 0;
        for (int entry = first; entry + 1 < tally.size(); entry++) {
            below[tally.slot(entry)] += tally.weight(entry);
            belowWeight += tally.weight(entry);
            if (tally.code(entry + 1) == tally.code(entry) || belowWeight < leastSide) {
                continue;
            }
            if (knownWeight - belowWeight < leastSide) {
                break;
            }
            thresholds++;
            // Within a run of one class the best threshold is at an end (Fayyad and Irani 1992).
            if (thresholds > 1
                    && tally.isInsideRun(entry)
                    && knownWeight - belowWeight - tally.weight(entry + 1) >= leastSide) {
                continue;
            }
            double bits = term(belowWeight) + term(knownWeight - belowWeight);
            for (int label = 0; label < known.length; label++) {
                bits -= term(below[label]) + term(known[label] - below[label]);
            }
            if (bits < fewestBits - TIE * weight) {
                fewestBits = bits;
                bestBelowWeight = belowWeight;
                bestEntry = entry;
            }
        }
        // Release 8 charges a test for the bits that name its threshold.
        double bitsGained = bitsBefore - fewestBits - Information.log2(thresholds);
        if (bestEntry < 0 || bitsGained <= TIE * weight) {
            return null;
        }
        Attribute attribute = data.attributes().get(input);
        int threshold = Question.thresholdBetween(attribute, tally.code(bestEntry), tally.code(bestEntry + 1));
        double branchTerms = term(bestBelowWeight) + term(knownWeight - bestBelowWeight);
        return rating(new Question(input, attribute, threshold), bitsGained, branchTerms, knownWeight, weight);
    }

    /** In a large node a threshold must leave more than {@code min-leaf} on each side. */
    private double leastSide(double knownWeight) {
        double share = SIDE_SHARE_OF_MEAN_CLASS * knownWeight / data.classCount();
        return Math.max(minLeaf, Math.min(share, MOST_ASKED_OF_A_SIDE));
    }

    /** Cases with a gap gain nothing, and count as one more branch in the split information. */
    private static Rating rating(
            Question question, double bitsGained, double branchTerms, double known, double weight) {
        double splitBits = term(weight) - branchTerms - term(weight - known);
        double gain = bitsGained / weight;
        return gain > TIE ? new Rating(question, gain, bitsGained / splitBits) : new Rating(question, 0, 0);
    }
}
