package org.polymine.plugin.similarseries;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.progress.Progress;

/** For each window, the nearest that does not overlap it. Covariances are updated along diagonals (Zimmerman and others 2019). */
final class Profile {
    /** The covariances are worked out afresh every so many windows' lengths, which keeps rounding from building up. */
    private static final int REFRESH = 16;
    /** And when a far larger value has just left either window, as its rounding would swamp what remains. */
    private static final double SWAMPED = 1e4;

    private static final int JOBS = 8;

    private final Windows windows;
    private final Neighbours neighbours;

    /** Two windows, the earlier first. */
    record Motif(int first, int second) {}

    /** Of equally near ones, the earliest is kept. */
    private static final class Neighbours {
        final double[] correlations;
        final int[] nearest;

        Neighbours(int count) {
            correlations = new double[count];
            nearest = new int[count];
            Arrays.fill(correlations, Double.NEGATIVE_INFINITY);
            Arrays.fill(nearest, -1);
        }

        void offer(int start, int other, double correlation) {
            if (correlation >= correlations[start] && (correlation > correlations[start] || other < nearest[start])) {
                correlations[start] = correlation;
                nearest[start] = other;
            }
        }
    }

    Profile(Windows windows, Context context) {
        this.windows = windows;
        int count = windows.count();
        double[] values = windows.values;
        double[] halves = new double[count];
        double[] sums = new double[count];
        boolean[] follows = new boolean[count];
        for (int start = 1; start < count; start++) {
            int last = start + windows.length - 1;
            halves[start] = (values[last] - values[start - 1]) / 2;
            sums[start] = values[last] - windows.means[start] + values[start - 1] - windows.means[start - 1];
            follows[start] = windows.hasShape(start - 1) && windows.scales[start] < SWAMPED * windows.scales[start - 1];
        }
        Progress progress = new Progress(context, 0, 1);
        neighbours = new Neighbours(count);
        for (Neighbours part : context.parallel(JOBS, job -> {
            Neighbours own = new Neighbours(count);
            for (int apart = windows.length + job; apart < count; apart += JOBS) {
                context.checkCancelled();
                walk(apart, halves, sums, follows, own);
            }
            progress.advance(1.0 / JOBS);
            return own;
        })) {
            IntStream.range(0, count)
                    .forEach(start -> neighbours.offer(start, part.nearest[start], part.correlations[start]));
        }
    }

    private void walk(int apart, double[] halves, double[] sums, boolean[] follows, Neighbours own) {
        double[] scales = windows.scales;
        double covariance = 0;
        for (int one = 0, other = apart, left = 0; other < scales.length; one++, other++) {
            double scale = scales[one] * scales[other];
            if (scale == 0) {
                continue;
            }
            if (left-- > 0 && follows[one] && follows[other]) {
                covariance += halves[one] * sums[other] + halves[other] * sums[one];
            } else {
                covariance = windows.covariance(one, other);
                left = REFRESH * windows.length;
            }
            own.offer(one, other, covariance * scale);
            own.offer(other, one, covariance * scale);
        }
    }

    /** The start of a window's nearest, or -1. */
    int nearest(int start) {
        return start < neighbours.nearest.length ? neighbours.nearest[start] : -1;
    }

    /** The closest pair; then the closest that overlaps neither; and so on. */
    List<Motif> motifs(int most, Context context) {
        Neighbours left = new Neighbours(windows.count());
        IntStream.range(0, windows.count())
                .forEach(start -> left.offer(start, nearest(start), neighbours.correlations[start]));
        Queue<Integer> queue =
                new PriorityQueue<>(Comparator.<Integer>comparingDouble(start -> -left.correlations[start])
                        .thenComparingInt(start -> start));
        IntStream.range(0, windows.count()).filter(start -> nearest(start) >= 0).forEach(queue::add);
        BitSet barred = new BitSet();
        List<Motif> motifs = new ArrayList<>();
        while (motifs.size() < most && !queue.isEmpty()) {
            context.checkCancelled();
            int start = queue.remove();
            int other = left.nearest[start];
            if (barred.get(start) || other < 0) {
                continue;
            }
            if (barred.get(other)) {
                // Its neighbour is taken, so it queues again with the next best.
                left.correlations[start] = Double.NEGATIVE_INFINITY;
                left.nearest[start] = -1;
                IntStream.range(0, windows.count())
                        .filter(next ->
                                windows.hasShape(next) && !barred.get(next) && Math.abs(next - start) >= windows.length)
                        .forEach(next -> left.offer(
                                start,
                                next,
                                windows.covariance(start, next) * windows.scales[start] * windows.scales[next]));
                queue.add(start);
            } else {
                motifs.add(new Motif(Math.min(start, other), Math.max(start, other)));
                windows.bar(barred, start);
                windows.bar(barred, other);
            }
        }
        return motifs;
    }
}
