package org.polymine.web.internal.drawing;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** A range of values laid between two places on the page. */
public record Axis(double low, double step, int steps, int from, int to) {
    /** With round ends. */
    public static Axis over(DoubleSummaryStatistics values, int from, int to) {
        double least = values.getCount() == 0 ? 0 : values.getMin();
        double span = values.getMax() > least ? values.getMax() - least : 1;
        double power = Math.pow(10, Math.floor(Math.log10(span / 5)));
        double step = power
                * IntStream.of(1, 2, 5)
                        .filter(times -> times * power * 5.001 >= span)
                        .findFirst()
                        .orElse(10);
        double low = Math.floor(least / step) * step;
        return new Axis(low, step, Math.max(1, (int) Math.ceil((least + span - low) / step - 1e-9)), from, to);
    }

    public double tick(int index) {
        return Math.abs(low + index * step) < step / 1e6 ? 0 : low + index * step;
    }

    public double position(double value) {
        return Math.rint(10 * (from + (to - from) * (value - low) / (step * steps))) / 10;
    }

    /** The position, as an attribute has it. */
    public String place(double value) {
        return Double.toString(position(value));
    }
}
