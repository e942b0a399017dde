package org.polymine.plugin.chaid;

import java.util.List;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.apache.commons.numbers.gamma.RegularizedGamma;

/** Tests whether groups differ. P-values are natural logarithms, since those of large tables are too small for a double. */
final class Significance {
    /** Below this the library's value is about to underflow, and the tail's leading terms are close. */
    private static final double SMALLEST_P = 1e-290;

    /** A sum of squares below this share of the one that it was taken from is a rounding error. */
    private static final double ROUNDING = 1e-12;

    private Significance() {}

    static double logP(List<Group> groups, boolean classes) {
        Group all = new Group(groups.get(0).sums.length);
        groups.forEach(all::absorb);
        return classes ? pearson(groups, all) : analysisOfVariance(groups, all);
    }

    /** Classes that none of the groups has add no degree of freedom. */
    private static double pearson(List<Group> groups, Group all) {
        double statistic = 0;
        int present = 0;
        for (int slot = 0; slot < all.sums.length; slot++) {
            if (all.sums[slot] > 0) {
                present++;
                for (Group group : groups) {
                    double expected = group.weight * (all.sums[slot] / all.weight);
                    double excess = group.sums[slot] - expected;
                    statistic += excess * (excess / expected);
                }
            }
        }
        return present < 2 ? 0 : logChiSquaredTail(statistic, (present - 1.0) * (groups.size() - 1));
    }

    private static double analysisOfVariance(List<Group> groups, Group all) {
        double between = 0;
        double within = 0;
        for (Group group : groups) {
            double mean = group.sums[0] / group.weight;
            double excess = mean - all.sums[0] / all.weight;
            between += group.weight * excess * excess;
            within += group.squares - mean * group.sums[0];
        }
        double rounding = ROUNDING * all.squares;
        double freeWithin = all.weight - groups.size();
        if (between <= rounding || freeWithin < ROUNDING * all.weight) {
            return 0;
        }
        within = Math.max(within, rounding);
        return logBetaTail(within / (within + between), freeWithin / 2, (groups.size() - 1) / 2.0);
    }

    static double logChiSquaredTail(double statistic, double freedom) {
        double a = freedom / 2;
        double x = statistic / 2;
        double p = RegularizedGamma.Q.value(a, x);
        return p > SMALLEST_P ? Math.log(p) : a * Math.log(x) - x - LogGamma.value(a) - Math.log(x + 1 - a);
    }

    /** The upper tail of F is the lower tail of a beta distribution, at the share of the squares that is left. */
    static double logBetaTail(double x, double a, double b) {
        double p = RegularizedBeta.value(x, a, b);
        return p > SMALLEST_P
                ? Math.log(p)
                : a * Math.log(x)
                        + b * Math.log1p(-x)
                        - Math.log(a)
                        - LogBeta.value(a, b)
                        - Math.log1p(-x * (a + b) / (a + 1));
    }
}
