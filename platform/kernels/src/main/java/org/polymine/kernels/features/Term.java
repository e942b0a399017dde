package org.polymine.kernels.features;

/** One column of a {@link Design}. An {@code input} is a position in the training inputs. */
public sealed interface Term {
    /** The input that it reads, or -1. */
    int input();

    /** Always 1. */
    record Intercept() implements Term {
        @Override
        public int input() {
            return -1;
        }
    }

    /** A power of a standardised number, which is 0 where the number is missing. */
    record Power(int input, double centre, double scale, int exponent) implements Term {}

    /** 1 for this label, and 0 for another. */
    record Label(int input, int label, double whenMissing) implements Term {}

    /** 1 where the input is missing. */
    record Gap(int input) implements Term {}
}
