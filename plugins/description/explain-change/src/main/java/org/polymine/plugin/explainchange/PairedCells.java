package org.polymine.plugin.explainchange;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.polymine.kernels.description.Tails;
import org.polymine.kernels.statistics.Median;

/** In a panel each cell is its own control. This tests whether a segment's cells moved unlike the others in one signal. */
final class PairedCells {
    /** Fewer cells cannot show their noise, so that is taken from the rows within them. */
    private static final int LEAST_CELLS = 8;

    /** So many cells are seldom outliers alike. */
    private static final int LEAST_ALIKE = 3;

    private static final double MAD_TO_DEVIATION = 1.4826;
    private static final double MEAN_TO_DEVIATION = 1.2533;
    private static final double LEAST_DEVIATION = 1e-6;
    private static final double CLIP = 2.5;

    /** In deviations. The share of Student's t that lies beyond is about {@link #FAR_SHARE} over its freedom. */
    private static final double FAR = 3;

    private static final double FAR_SHARE = 0.12;
    private static final double MOST_FREEDOM = 6;

    /** Of the departures of some cells from the median. */
    static final class Sums {
        private int count;
        private int far;
        private double clipped;
        private double squares;
        private double sizes;
        private double plain;
        private double plainSquares;
        private double scatter;
        private double freedom;
        private double least = Double.POSITIVE_INFINITY;
        private double greatest = Double.NEGATIVE_INFINITY;
    }

    private final Cells cells;
    private final int signal;
    private final double[] departures;
    private final double deviation;
    private final Sums all = new Sums();

    PairedCells(Cells cells, int signal, int[] part) {
        this.cells = cells;
        this.signal = signal;
        departures = new double[cells.size()];
        for (int cell : part) {
            departures[cell] = cells.shift(cells.tally(cell), signal)
                    .map(Tally.Shift::relative)
                    .orElse(Double.NaN);
        }
        double centre = median(Arrays.stream(part).mapToDouble(cell -> departures[cell]));
        Arrays.stream(part).forEach(cell -> departures[cell] -= centre);
        deviation = Math.max(
                LEAST_DEVIATION,
                MAD_TO_DEVIATION * median(Arrays.stream(part).mapToDouble(cell -> Math.abs(departures[cell]))));
        Arrays.stream(part).forEach(cell -> add(all, cell));
    }

    private static double median(DoubleStream values) {
        return Median.of(values.filter(Double::isFinite));
    }

    void add(Sums sums, int cell) {
        double departure = departures[cell];
        if (!Double.isNaN(departure)) {
            double clipped = Math.max(-CLIP, Math.min(CLIP, departure / deviation));
            sums.count++;
            sums.far += Math.abs(departure) > FAR * deviation ? 1 : 0;
            sums.clipped += clipped;
            sums.squares += clipped * clipped;
            sums.sizes += Math.abs(departure);
            sums.plain += departure;
            sums.plainSquares += departure * departure;
            // A relative change is about half of a shift.
            sums.scatter += cells.scatter(cell, signal) / 4;
            sums.freedom += cells.tally(cell).rows() - 2;
            sums.least = Math.min(sums.least, departure);
            sums.greatest = Math.max(sums.greatest, departure);
        }
    }

    /** Many cells that lean one way, or a few that all lie far out. */
    double evidence(Sums own) {
        int others = all.count - own.count;
        if (own.count == 0 || others == 0) {
            return 0;
        } else if (all.count < LEAST_CELLS) {
            return own.freedom == 0
                    ? 0
                    : apart(own, Math.max(own.scatter / own.count, all.scatter / all.count), all.freedom);
        } else if (others < 2) {
            return 0;
        }
        double excess = own.clipped - own.count * all.clipped / all.count;
        double variance = Math.max(variance(all), variance(own)) * own.count * others / all.count;
        double leaning = variance > 0 ? Tails.chiSquared(excess * excess / variance, 1) : 0;
        if (Math.min(own.count, others) >= LEAST_ALIKE) {
            // A permutation of a dozen cells cannot reach significance, however plain the gap.
            double mine = own.plainSquares - own.plain * own.plain / own.count;
            double theirs = all.plainSquares - own.plainSquares - Math.pow(all.plain - own.plain, 2) / others;
            leaning = Math.max(
                    leaning,
                    apart(own, Math.max(mine / (own.count - 1), (mine + theirs) / (all.count - 2)), all.count - 2));
        }
        double nearest = Math.max(0, Math.max(own.least, -own.greatest))
                / Math.max(deviation, MEAN_TO_DEVIATION * (all.sizes - own.sizes) / others);
        // The more of the other cells lie far out, the longer the tails of the noise. Few cells cannot show short ones.
        double freedom = Math.max(1, Math.min(MOST_FREEDOM, FAR_SHARE * (others + 10) / (all.far - own.far + 0.5)));
        return Math.max(
                leaning,
                own.count * (Tails.student(nearest * nearest, freedom) + Math.log(2)) * (nearest > 1 ? 1 : 0)
                        - Math.log(2));
    }

    /** Student's test of the mean departure against the others', given the variance of a cell. */
    private double apart(Sums own, double variance, double freedom) {
        int others = all.count - own.count;
        double gap = own.plain / own.count - (all.plain - own.plain) / others;
        return Tails.student(
                gap * gap / Math.max(LEAST_DEVIATION * LEAST_DEVIATION, variance) / (1.0 / own.count + 1.0 / others),
                freedom);
    }

    private static double variance(Sums sums) {
        return sums.count < 2 ? 0 : (sums.squares - sums.clipped * sums.clipped / sums.count) / (sums.count - 1);
    }
}
