package org.polymine.kernels.series;

/** What a time with no value stands for. */
public enum Gaps {
    UNKNOWN,
    ZERO
}
