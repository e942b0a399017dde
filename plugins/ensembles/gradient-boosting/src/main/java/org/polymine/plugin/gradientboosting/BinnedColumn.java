package org.polymine.plugin.gradientboosting;

import java.util.Arrays;
import org.polymine.kernels.trees.Attribute;
import org.polymine.kernels.trees.Quantiles;
import org.polymine.kernels.trees.Radix;
import org.polymine.kernels.trees.TrainingSet;

/**
 * An input in at most 256 bins, of which the first is for gaps. Numbers are binned by quantiles. The heaviest labels have
 * a bin each, and any others count as gaps.
 */
final class BinnedColumn {
    static final int GAPS = 0;
    static final int MOST_BINS = 256;

    final int input;
    final boolean numeric;

    /** With that of the gaps. */
    final int count;

    /** Each row's bin, to be read without a sign. */
    final byte[] bins;

    private final Attribute attribute;

    /** For each bin, its lowest and its highest code. */
    private final int[] firstCodes = new int[MOST_BINS];

    private final int[] lastCodes = new int[MOST_BINS];

    BinnedColumn(int input, TrainingSet data) {
        this.input = input;
        attribute = data.attributes().get(input);
        numeric = attribute.isNumeric();
        double[] byCode = new double[attribute.distinct + 1];
        for (int row = 0; row < data.rows(); row++) {
            byCode[attribute.codes[row]] += data.weight(row);
        }
        double[] known = Arrays.copyOfRange(byCode, 1, byCode.length);
        int[] places = numeric ? Quantiles.bins(known, MOST_BINS - 1) : heaviest(known);
        byte[] binByCode = new byte[byCode.length];
        int last = GAPS;
        for (int code = 1; code < byCode.length; code++) {
            int bin = places[code - 1] + 1;
            binByCode[code] = (byte) bin;
            lastCodes[bin] = code;
            if (bin > last) {
                firstCodes[bin] = code;
                last = bin;
            }
        }
        count = last + 1;
        bins = new byte[data.rows()];
        for (int row = 0; row < bins.length; row++) {
            bins[row] = binByCode[attribute.codes[row]];
        }
    }

    /** Numbers the labels that get a bin, and gives the others -1. */
    private static int[] heaviest(double[] weights) {
        int[] lightestFirst = Radix.order(weights);
        int[] places = new int[weights.length];
        for (int i = 0; i < weights.length - (MOST_BINS - 1); i++) {
            places[lightestFirst[i]] = -1;
        }
        int next = 0;
        for (int label = 0; label < weights.length; label++) {
            places[label] = places[label] == 0 && weights[label] > 0 ? next++ : -1;
        }
        return places;
    }

    /** The greatest number that goes with the bins up to this one. */
    double cutAfter(int bin) {
        return bin + 1 == count ? Double.MAX_VALUE : attribute.midpoint(lastCodes[bin], firstCodes[bin + 1]);
    }

    /** A position in the field's labels. */
    int label(int bin) {
        return firstCodes[bin] - 1;
    }
}
