package org.polymine.service.internal.explore;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.FieldType;
import org.polymine.engine.table.Cells;

/** Up to about twenty bins of one round width. Each holds its lower edge. */
record Bins(FieldType type, BigDecimal width, BigDecimal start, int count) {
    private static final int WANTED = 20;
    private static final List<Duration> TIMES =
            List.of(Duration.ofDays(1), Duration.ofHours(1), Duration.ofMinutes(1), Duration.ofSeconds(1));

    /** Below this share of their size, doubles no longer tell edges apart. */
    private static final double FINEST = 1e-13;

    static Bins over(FieldType type, double least, double most) {
        double rough = Math.max(most / WANTED - least / WANTED, Math.max(Math.abs(least), Math.abs(most)) * FINEST);
        double unit = type != FieldType.TIMESTAMP
                ? 1
                : TIMES.stream()
                        .mapToDouble(time -> time.toSeconds() * 1e6)
                        .filter(micros -> micros <= rough)
                        .findFirst()
                        .orElse(1e6);
        BigDecimal width = round(type == FieldType.NUMERIC ? Math.max(rough, 1e-300) : Math.max(1, rough / unit))
                .multiply(BigDecimal.valueOf(unit));
        BigDecimal start =
                BigDecimal.valueOf(least).divide(width, 0, RoundingMode.FLOOR).multiply(width);
        return new Bins(
                type,
                width,
                start,
                BigDecimal.valueOf(most)
                                .subtract(start)
                                .divide(width, 0, RoundingMode.FLOOR)
                                .intValue()
                        + 1);
    }

    /** The next of 1, 2 or 5 times a power of ten. */
    private static BigDecimal round(double rough) {
        int power = (int) Math.floor(Math.log10(rough));
        return IntStream.of(1, 2, 5, 10)
                .mapToObj(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(power))
                .filter(width -> width.doubleValue() >= rough * (1 - 1e-9))
                .findFirst()
                .orElseThrow();
    }

    /** By comparing with each edge, since dividing by the width would put 0.3 below three widths of 0.1. */
    String indexOf(String number) {
        return IntStream.range(1, count)
                .mapToObj(bin -> " + (" + number + " >= " + Explored.constant(edge(bin)) + ")::INTEGER")
                .collect(joining("", "0", ""));
    }

    String label(int bin) {
        boolean steps = type == FieldType.WHOLE || type == FieldType.DATE;
        String from = Cells.quantity(type, edge(bin));
        String to = Cells.quantity(type, edge(bin + 1) - (steps ? 1 : 0));
        return from.equals(to) ? from : from + (steps ? " to " : " to under ") + to;
    }

    private double edge(int bin) {
        return start.add(width.multiply(BigDecimal.valueOf(bin))).doubleValue();
    }
}
