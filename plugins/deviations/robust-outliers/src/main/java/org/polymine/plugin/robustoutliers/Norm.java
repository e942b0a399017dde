package org.polymine.plugin.robustoutliers;

import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/**
 * What is usual for one column in one group. On a side that has a skew g, a distance d from the median counts as
 * log(1 + g d / spread) / g, which makes a lognormal tail normal (Tukey's g-distribution; Hoaglin 1985).
 *
 * @param rows how many values it was learned from
 * @param spread above 0
 * @param caution what the spread is multiplied by, where the values were few
 */
record Norm(double rows, double median, double spread, double skewBelow, double skewAbove, double caution) {
    static Norm unpack(Unpacker stored) {
        return new Norm(
                stored.number(), stored.number(), stored.number(), stored.number(), stored.number(), stored.number());
    }

    void pack(Packer packer) {
        packer.number(rows)
                .number(median)
                .number(spread)
                .number(skewBelow)
                .number(skewAbove)
                .number(caution);
    }

    /** NaN for a gap. */
    double score(double value) {
        double distance = Math.abs(value - median) / spread / caution;
        double skew = value < median ? skewBelow : skewAbove;
        return Math.min(Double.MAX_VALUE, skew > 0 ? Math.log1p(skew * distance) / skew : distance);
    }

    /** The least value that scores no more than this. */
    double low(double score) {
        return median - reach(score, skewBelow);
    }

    double high(double score) {
        return median + reach(score, skewAbove);
    }

    private double reach(double score, double skew) {
        return spread * caution * (skew > 0 ? Math.expm1(skew * score) / skew : score);
    }
}
