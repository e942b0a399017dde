package org.polymine.kernels.series;

import java.util.Arrays;

/** What becomes of several values at one time. */
public enum Repeats {
    REFUSE,
    SUM,
    MEAN;

    /** Sorts the values, so that the order of the rows does not show in the last digit. */
    public double merge(double[] values) {
        double sum = Arrays.stream(values).sorted().sum();
        return this == MEAN ? sum / values.length : sum;
    }
}
