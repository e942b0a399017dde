package org.polymine.plugin.similarseries;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import org.polymine.api.Context;
import org.polymine.kernels.series.Series;
import org.polymine.kernels.series.Values;

/** All series end to end, with a gap between. A window is known by its start there, and has no shape if it is flat or has a gap. */
final class Windows {
    /** A window whose deviation is this small a share of its mean is flat, but for rounding. */
    private static final double FLAT = 1e-12;

    final int length;
    final double[] values;
    final double[] means;
    /** One over the root of the summed squares round the mean, or 0 where there is no shape. */
    final double[] scales;

    private final List<Series> series;
    private final int[] offsets;

    Windows(List<Series> series, int length, Context context) {
        this.series = series;
        this.length = length;
        offsets = new int[series.size() + 1];
        Arrays.setAll(
                offsets,
                at -> at == 0 ? 0 : offsets[at - 1] + series.get(at - 1).length() + 1);
        values = series.stream()
                .flatMapToDouble(one -> DoubleStream.concat(
                        Arrays.stream(Values.standardised(one.values())), DoubleStream.of(Double.NaN)))
                .toArray();
        means = new double[values.length - length];
        scales = new double[means.length];
        for (int start = 0; start < means.length; start++) {
            context.checkCancelled();
            double sum = 0;
            for (int at = start; at < start + length; at++) {
                sum += values[at] - values[start];
            }
            means[start] = values[start] + sum / length;
            double size = Math.sqrt(covariance(start, start));
            scales[start] = size > FLAT * Math.abs(means[start]) * Math.sqrt(length) ? 1 / size : 0;
        }
    }

    int count() {
        return means.length;
    }

    boolean hasShape(int start) {
        return start >= 0 && start < scales.length && scales[start] > 0;
    }

    List<Series> series() {
        return series;
    }

    int offset(int ofSeries) {
        return offsets[ofSeries];
    }

    Series seriesAt(int start) {
        return series.get(index(start));
    }

    /** Within its own series. */
    int position(int start) {
        return start - offsets[index(start)];
    }

    double time(int start) {
        return seriesAt(start).time(position(start));
    }

    private int index(int start) {
        int found = Arrays.binarySearch(offsets, start);
        return found >= 0 ? found : -found - 2;
    }

    /** Not divided by the length. */
    double covariance(int one, int other) {
        double sum = 0;
        for (int step = 0; step < length; step++) {
            sum += (values[one + step] - means[one]) * (values[other + step] - means[other]);
        }
        return sum;
    }

    /** With n. */
    double standardised(int start, int step) {
        return (values[start + step] - means[start]) * scales[start] * Math.sqrt(length);
    }

    /** From the differences themselves, since a correlation near 1 has few digits left for it. */
    double distance(int one, int other) {
        double sum = 0;
        for (int step = 0; step < length; step++) {
            double difference = standardised(one, step) - standardised(other, step);
            sum += difference * difference;
        }
        return Math.sqrt(sum);
    }

    /** Bars the windows that overlap one. */
    void bar(BitSet barred, int start) {
        barred.set(Math.max(0, start - length + 1), start + length);
    }

    /** The nearest to a window, of which none overlaps it or a nearer one. */
    List<Integer> nearest(int query, int most, Context context) {
        double[] distances = new double[count()];
        for (int start = 0; start < distances.length; start++) {
            context.checkCancelled();
            distances[start] = hasShape(start) ? distance(query, start) : Double.POSITIVE_INFINITY;
        }
        BitSet barred = new BitSet();
        bar(barred, query);
        List<Integer> found = new ArrayList<>();
        while (found.size() < most) {
            context.checkCancelled();
            int best = -1;
            for (int start = barred.nextClearBit(0); start < distances.length; start = barred.nextClearBit(start + 1)) {
                best = hasShape(start) && (best < 0 || distances[start] < distances[best]) ? start : best;
            }
            if (best < 0) {
                break;
            }
            found.add(best);
            bar(barred, best);
        }
        return found;
    }
}
