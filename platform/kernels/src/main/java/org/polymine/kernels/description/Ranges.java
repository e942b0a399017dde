package org.polymine.kernels.description;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.polymine.api.FieldType;

/** Cuts numbers into ranges of about equally many rows, at round values. */
final class Ranges {
    private Ranges() {}

    /** The upper end of each range, which belongs to it. Where there are few enough values, each is a range. */
    static double[] ends(double[] sorted, FieldType type, int most) {
        double[] distinct = IntStream.range(0, sorted.length)
                .filter(index -> index == 0 || sorted[index] != sorted[index - 1])
                .mapToDouble(index -> sorted[index])
                .toArray();
        if (distinct.length <= most) {
            return distinct;
        }
        double greatest = distinct[distinct.length - 1];
        double lastCut = distinct[distinct.length - 2];
        DoubleStream.Builder ends = DoubleStream.builder();
        int start = 0;
        // What a frequent value leaves is divided anew.
        for (int left = most; left > 1 && sorted[start] < greatest; left--) {
            int share = Math.max(1, (sorted.length - start) / left);
            int ideal = start + share - 1;
            double low = Math.min(lastCut, sorted[ideal - share / 4]);
            double high = Math.min(lastCut, sorted[ideal + share / 4]);
            double middle = Math.min(lastCut, sorted[ideal]);
            double end = type == FieldType.NUMERIC || type == FieldType.WHOLE ? roundest(middle, low, high) : middle;
            ends.add(end);
            while (sorted[start] <= end) {
                start++;
            }
        }
        return ends.add(greatest).build().toArray();
    }

    private static double roundest(double near, double low, double high) {
        BigDecimal exact = BigDecimal.valueOf(near);
        for (int scale = exact.scale() - exact.precision() - 1; ; scale++) {
            double round = exact.setScale(scale, RoundingMode.HALF_EVEN).doubleValue();
            if (round >= low && round <= high) {
                return round;
            }
        }
    }
}
