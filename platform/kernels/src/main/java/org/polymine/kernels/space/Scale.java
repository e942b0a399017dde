package org.polymine.kernels.space;

/** What differences between numbers are divided by. */
public enum Scale {
    STANDARD,
    NONE;

    /** For the parameter {@code scale}. */
    public static final String HELP =
            "Whether to divide each column of numbers by its standard deviation, so that units do not matter.";
}
