package org.polymine.kernels.bins;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.polymine.api.FieldType;

/** Places a cut between two neighbouring values at a number that is short to write. */
public final class Cuts {
    private static final int LEAST_DIGITS = 4;
    private static final int MOST_DIGITS = 17;
    private static final double[] MICROS_OF_UNITS = {86_400e6, 3_600e6, 60e6, 1e6};

    private Cuts() {}

    /** The midpoint, or a shorter number in the middle half of the gap. It is at least {@code low} and below {@code high}. */
    public static double between(FieldType type, double low, double high) {
        BigDecimal middle =
                BigDecimal.valueOf(low).add(BigDecimal.valueOf(high)).multiply(new BigDecimal("0.5"));
        return near(type, middle, high / 4 - low / 4, low, high);
    }

    /** A number within {@code tolerance} of the ideal one, which also is at least {@code low} and below {@code high}. */
    static double near(FieldType type, BigDecimal ideal, double tolerance, double low, double high) {
        double exact = ideal.doubleValue();
        DoubleStream rounded = switch (type) {
            case NUMERIC ->
                IntStream.rangeClosed(LEAST_DIGITS, MOST_DIGITS)
                        .mapToDouble(
                                digits -> ideal.round(new MathContext(digits)).doubleValue());
            case TIMESTAMP -> Arrays.stream(MICROS_OF_UNITS).map(unit -> Math.rint(exact / unit) * unit);
            default -> DoubleStream.empty();
        };
        double plain = type == FieldType.NUMERIC ? exact : Math.floor(exact);
        return DoubleStream.concat(rounded.filter(cut -> Math.abs(cut - exact) <= tolerance), DoubleStream.of(plain))
                        .filter(cut -> cut >= low && cut < high)
                        .findFirst()
                        .orElse(low)
                + 0.0;
    }
}
