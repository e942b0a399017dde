package org.polymine.kernels.statistics;

import java.util.stream.DoubleStream;

/** The middle of some unweighted values. */
public final class Median {
    private Median() {}

    /** Midway between the two middle ones of an even number, and 0 of none. */
    public static double of(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
