package org.polymine.plugin.explainchange;

import java.util.Arrays;
import java.util.Optional;

/** What the tests need to know of a set of facts, as sums for each period. */
final class Tally {
    /** For each side. Each signal adds as many: its count, sum, sum of sizes and sum of squares. */
    private static final int WIDTH = 4;

    private final double[] sums;

    Tally(int signals) {
        sums = new double[2 * WIDTH * (signals + 1)];
    }

    void addFact(int side, double value, double units) {
        add(side * WIDTH, value, units);
    }

    void addSignal(int signal, int side, double value) {
        add(place(signal, side), value, value * value);
    }

    private void add(int at, double value, double last) {
        sums[at]++;
        sums[at + 1] += value;
        sums[at + 2] += Math.abs(value);
        sums[at + 3] += last;
    }

    private static int place(int signal, int side) {
        return (2 * (signal + 1) + side) * WIDTH;
    }

    void add(Tally other) {
        for (int at = 0; at < sums.length; at++) {
            sums[at] += other.sums[at];
        }
    }

    Tally minus(Tally other) {
        Tally rest = new Tally(sums.length / (2 * WIDTH) - 1);
        Arrays.setAll(rest.sums, at -> sums[at] - other.sums[at]);
        return rest;
    }

    double rows(int side) {
        return sums[side * WIDTH];
    }

    double rows() {
        return rows(0) + rows(1);
    }

    boolean inBoth() {
        return rows(0) > 0 && rows(1) > 0;
    }

    double sum(int side) {
        return sums[side * WIDTH + 1];
    }

    /** The sum of absolute values, in both periods. */
    double size() {
        return sums[2] + sums[WIDTH + 2];
    }

    double units(int side) {
        return sums[side * WIDTH + 3];
    }

    /** The other period's, where this one has none. */
    double rate(int side) {
        int known = units(side) > 0 ? side : 1 - side;
        return units(known) > 0 ? sum(known) / units(known) : 0;
    }

    /**
     * How a signal's mean moved.
     *
     * @param change on the scale of logarithms, or else as a share of the typical size
     * @param relative from -1 to 1: the change over the sum of both means' sizes
     */
    record Shift(double change, double variance, double relative) {}

    /** Its variance is that of dealing the facts to the periods at random, so no outlier makes a shift significant. */
    Optional<Shift> shift(int signal, boolean logarithms) {
        int one = place(signal, 0);
        int other = place(signal, 1);
        double count = sums[one] + sums[other];
        double scale = logarithms ? 1 : (sums[one + 2] + sums[other + 2]) / count;
        if (sums[one] == 0 || sums[other] == 0 || !(scale > 0)) {
            return Optional.empty();
        }
        double before = sums[one + 1] / sums[one];
        double after = sums[other + 1] / sums[other];
        double total = sums[one + 1] + sums[other + 1];
        double spread = Math.max(0, sums[one + 3] + sums[other + 3] - total * total / count) / (count - 1);
        return Optional.of(new Shift(
                (after - before) / scale,
                spread * (1 / sums[one] + 1 / sums[other]) * imbalance(sums[one] / count) / (scale * scale),
                logarithms
                        ? Math.tanh((after - before) / 2)
                        : (after - before) / Math.max(Double.MIN_NORMAL, Math.abs(after) + Math.abs(before))));
    }

    /** The variance of a {@linkplain #shift shift} if the facts scatter only as they do within each period. Both must have some. */
    double scatter(int signal, boolean logarithms) {
        int one = place(signal, 0);
        int other = place(signal, 1);
        double count = sums[one] + sums[other];
        double scale = logarithms ? 1 : (sums[one + 2] + sums[other + 2]) / count;
        double squares = sums[one + 3]
                - sums[one + 1] * sums[one + 1] / sums[one]
                + sums[other + 3]
                - sums[other + 1] * sums[other + 1] / sums[other];
        return Math.max(0, squares) / Math.max(1, count - 2) * (1 / sums[one] + 1 / sums[other]) / (scale * scale);
    }

    /** Unequal counts lengthen the tails, by at most this factor on the variance (Kearns and Saul 1998). */
    private static double imbalance(double share) {
        return Math.abs(share - 0.5) < 1e-4
                ? 1
                : (1 - 2 * share) / (2 * Math.log((1 - share) / share)) / (share * (1 - share));
    }
}
