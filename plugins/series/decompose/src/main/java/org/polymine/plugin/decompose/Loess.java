package org.polymine.plugin.decompose;

import java.util.Arrays;
import org.polymine.kernels.series.Values;

/** Local regression with tricube weights on evenly spaced values (Cleveland 1979). Gaps get no weight, but do get a fit. */
final class Loess {
    private Loess() {}

    /** Fits a line, or else a level, to the nearest {@code span} known values of each position, and of {@code beyond} more at each end. */
    static double[] smooth(double[] values, int span, boolean line, int beyond) {
        int[] known = Values.known(values);
        double[] fits = new double[values.length + 2 * beyond];
        if (known.length == 0) {
            return fits;
        }
        Arrays.fill(fits, Double.NaN);
        int count = Math.min(span, known.length);
        // A wide window moves slowly, so straight lines can join a tenth of its fits.
        int jump = Math.max(1, count / 10);
        for (int at = 0, first = 0; ; at = Math.min(at + jump, fits.length - 1)) {
            int position = at - beyond;
            while (first + count < known.length && known[first + count] - position < position - known[first]) {
                first++;
            }
            double reach =
                    Math.max(position - known[first], known[first + count - 1] - position) + (span - count + 1) / 2.0;
            fits[at] = fit(values, known, first, first + count, position, reach, line);
            if (at == fits.length - 1) {
                return jump == 1 ? fits : Values.interpolated(fits);
            }
        }
    }

    private static double fit(
            double[] values, int[] known, int from, int to, int position, double reach, boolean line) {
        double weights = 0;
        double sumX = 0;
        double sumY = 0;
        double sumXX = 0;
        double sumXY = 0;
        for (int at = from; at < to; at++) {
            double x = (known[at] - position) / reach;
            double near = 1 - Math.abs(x * x * x);
            double weight = near * near * near;
            weights += weight;
            sumX += weight * x;
            sumY += weight * values[known[at]];
            sumXX += weight * x * x;
            sumXY += weight * x * values[known[at]];
        }
        double spread = sumXX - sumX * sumX / weights;
        double slope = line && spread > 1e-3 * weights ? (sumXY - sumX * sumY / weights) / spread : 0;
        return (sumY - slope * sumX) / weights;
    }
}
