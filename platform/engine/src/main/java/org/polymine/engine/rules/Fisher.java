package org.polymine.engine.rules;

import org.polymine.engine.baskets.Weighing;

/** Fisher's exact test of a rule's two-by-two table, in logarithms, since strong rules have p far below 1e-308. */
final class Fisher {
    private static final double[] LOG_FACTORIALS = new double[4096];
    private static final double NEGLIGIBLE = 1e-16;

    /** Beyond this, differences of log factorials lose their digits and the tail grows long. */
    private static final double MOST_BASKETS = 1e9;

    static {
        for (int n = 2; n < LOG_FACTORIALS.length; n++) {
            LOG_FACTORIALS[n] = n < 32 ? LOG_FACTORIALS[n - 1] + Math.log(n) : stirling(n);
        }
    }

    private Fisher() {}

    /**
     * The chance that independent sides are together at least this often. Counts are in the weighing's units, and where
     * those are not baskets, each cell is rounded against the rule.
     */
    static double logP(double both, double left, double right, Weighing weighing) {
        double scale = Math.min(weighing.evidence(), MOST_BASKETS / weighing.total());
        // The scale has the digits of a float, and must not push a whole count over the edge.
        double slack = scale == 1 ? 0 : 1e-6;
        return logTail(
                Math.floor(both * scale * (1 + slack)),
                Math.ceil((left - both) * scale * (1 - slack)),
                Math.ceil((right - both) * scale * (1 - slack)),
                Math.floor((weighing.total() - left - right + both) * scale * (1 + slack)));
    }

    /** Sums whichever tail has falling terms. */
    private static double logTail(double both, double leftOnly, double rightOnly, double neither) {
        if (both == 0 || neither == 0) {
            return 0;
        }
        return both * neither >= leftOnly * rightOnly
                ? Math.min(0, logFallingTail(both, leftOnly, rightOnly, neither))
                : Math.log1p(-Math.exp(logFallingTail(leftOnly + 1, both - 1, neither - 1, rightOnly + 1)));
    }

    private static double logFallingTail(double a, double b, double c, double d) {
        double sum = 1;
        double term = 1;
        for (int step = 0; term > NEGLIGIBLE * sum; step++) {
            term *= (b - step) * (c - step) / ((a + step + 1) * (d + step + 1));
            sum += term;
        }
        // Grouped so that a rule and its reverse get the same digits.
        double margins = (logFactorial(a + b) + logFactorial(c + d)) + (logFactorial(a + c) + logFactorial(b + d));
        double cells = (logFactorial(a) + logFactorial(d)) + (logFactorial(b) + logFactorial(c));
        return margins - cells - logFactorial(a + b + c + d) + Math.log(sum);
    }

    static double logFactorial(double n) {
        return n < LOG_FACTORIALS.length ? LOG_FACTORIALS[(int) n] : stirling(n);
    }

    private static double stirling(double n) {
        double inverseSquare = 1 / (n * n);
        return (n + 0.5) * Math.log(n)
                - n
                + 0.9189385332046728
                + (1.0 / 12 - (1.0 / 360 - inverseSquare / 1260) * inverseSquare) / n;
    }
}
