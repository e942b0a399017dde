package org.polymine.plugin.gradientboosting;

/**
 * Each row's fall and curvature as whole numbers, in the upper and the lower half of one long. So one addition counts a row
 * into a cell, and sums and differences are exact in any order. The units are chosen afresh for each tree, so that the sizes
 * of all rows add up to 2^30.
 */
final class Slopes {
    private static final double ROOM = 1 << 30;

    final long[] packed;
    final double fallUnit;
    final double curvatureUnit;

    /** That of all rows. */
    final long sum;

    /** Fills {@code packed}. */
    Slopes(double[] falls, double[] curvatures, long[] packed) {
        this.packed = packed;
        double allFalls = 0;
        double allCurvatures = 0;
        for (int i = 0; i < falls.length; i++) {
            allFalls += Math.abs(falls[i]);
            allCurvatures += curvatures[i];
        }
        fallUnit = Math.max(Double.MIN_NORMAL, allFalls / ROOM);
        curvatureUnit = Math.max(Double.MIN_NORMAL, allCurvatures / ROOM);
        double perFall = 1 / fallUnit;
        double perCurvature = 1 / curvatureUnit;
        long all = 0;
        for (int i = 0; i < falls.length; i++) {
            // Every row keeps some curvature, so a cell is zero only where it is empty.
            packed[i] = ((long) Math.rint(falls[i] * perFall) << Integer.SIZE)
                    + Math.max(1, (long) (curvatures[i] * perCurvature + 0.5));
            all += packed[i];
        }
        sum = all;
    }

    static int fall(long sum) {
        return (int) (sum >> Integer.SIZE);
    }

    static int curvature(long sum) {
        return (int) sum;
    }
}
