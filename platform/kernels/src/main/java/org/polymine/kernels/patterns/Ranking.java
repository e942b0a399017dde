package org.polymine.kernels.patterns;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import org.polymine.kernels.patterns.Finding.Figures;
import org.polymine.kernels.patterns.PatternParams.Measure;

/**
 * Puts the better finding first: by a measure, then by count, by confidence, by shortness, and by the labels of the left
 * side and of the right. Measures that are too close for doubles to tell apart are compared exactly.
 *
 * @param total the weight of all baskets
 */
record Ranking(Measure by, long total) implements Comparator<Finding> {
    private static final double ROUNDING = 1e-12;

    @Override
    public int compare(Finding one, Finding other) {
        int order = compareFigures(one.figures(), other.figures());
        if (order == 0) {
            order = Arrays.compare(one.left().toArray(), other.left().toArray());
        }
        return order != 0
                ? order
                : Arrays.compare(one.right().toArray(), other.right().toArray());
    }

    int compareFigures(Figures one, Figures other) {
        int order = -compareMeasures(one, other);
        if (order == 0) {
            order = Long.compare(other.count(), one.count());
        }
        if (order == 0) {
            order = Long.compare(one.leftCount(), other.leftCount());
        }
        return order != 0 ? order : Integer.compare(one.length(), other.length());
    }

    private int compareMeasures(Figures one, Figures other) {
        if (by == Measure.SUPPORT) {
            return 0;
        }
        if (one.count() == other.count()) {
            return Thresholds.compareShares(other.leftCount(), one.rightCount(), one.leftCount(), other.rightCount());
        }
        double expected = (double) one.leftCount() * (double) one.rightCount();
        double otherExpected = (double) other.leftCount() * (double) other.rightCount();
        // Each side of the comparison is a sum of terms above zero, so its rounding is relative.
        double first = by == Measure.LIFT ? one.count() * otherExpected : (double) one.count() * total + otherExpected;
        double second = by == Measure.LIFT ? other.count() * expected : (double) other.count() * total + expected;
        if (Math.abs(first - second) > ROUNDING * first) {
            return Double.compare(first, second);
        }
        return by == Measure.LIFT
                ? expected(other)
                        .multiply(BigInteger.valueOf(one.count()))
                        .compareTo(expected(one).multiply(BigInteger.valueOf(other.count())))
                : surplus(one).compareTo(surplus(other));
    }

    /** The support or leverage times the total weight, rounded down, and at least zero. */
    long level(Figures figures) {
        return by == Measure.SUPPORT
                ? figures.count()
                : Math.max(0, surplus(figures).divide(BigInteger.valueOf(total)).longValueExact());
    }

    private BigInteger surplus(Figures figures) {
        return BigInteger.valueOf(figures.count())
                .multiply(BigInteger.valueOf(total))
                .subtract(expected(figures));
    }

    private static BigInteger expected(Figures figures) {
        return BigInteger.valueOf(figures.leftCount()).multiply(BigInteger.valueOf(figures.rightCount()));
    }
}
