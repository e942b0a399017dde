package org.polymine.plugin.decompose;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Context;
import org.polymine.api.Ints;
import org.polymine.kernels.series.Values;

/** Finds sudden, lasting changes of level: each must pay for itself against the {@link Background}. */
final class Shifts {
    private static final int MOST = 20;
    /** A shorter stay is a matter for unusual points. */
    private static final int LEAST_STAY = 3;

    private static final int LEAST_VALUES = 12;
    /** One shift of several may not pay until the others are in. */
    private static final int PATIENCE = 3;

    private final int[] times;
    private final double[] values;
    private final Background background;
    /** About the greatest gain that one series of noise in 1,000 shows; more where a season has taken some noise with it. */
    private final double penalty;

    private final Context context;
    private final Map<Ints, Double> criteria = new HashMap<>();

    /** From {@code position} on, the level is higher by {@code rise}. */
    record Shift(int position, double rise) {}

    private Shifts(double[] series, boolean adjusted, Context context) {
        this.context = context;
        double[] tamed = Values.withoutSpikes(series, 4);
        times = Values.known(tamed);
        values = Values.present(tamed).toArray();
        background = new Background(times, values);
        penalty = (2 * Math.log(values.length) + 12) * (adjusted ? 1.3 : 1);
    }

    /** In a standardised series, which has been {@code adjusted} if it had seasons. */
    static List<Shift> find(double[] series, boolean adjusted, Context context) {
        if (Values.known(series).length < LEAST_VALUES) {
            return List.of();
        }
        Shifts shifts = new Shifts(series, adjusted, context);
        int[] cuts = shifts.polished(shifts.grown());
        double[] rises = shifts.background.rises(cuts);
        return IntStream.range(0, cuts.length)
                .mapToObj(at -> new Shift(shifts.times[cuts[at]], rises[at]))
                .toList();
    }

    private double criterion(int[] cuts) {
        context.checkCancelled();
        return criteria.computeIfAbsent(
                Ints.of(cuts), unseen -> background.best(cuts).criterion() + cuts.length * penalty);
    }

    private int[] best(Stream<int[]> choices, int[] otherwise) {
        return choices.filter(this::leavesRoom)
                .min(Comparator.comparingDouble(this::criterion))
                .orElse(otherwise);
    }

    private boolean leavesRoom(int[] cuts) {
        return IntStream.rangeClosed(0, cuts.length).allMatch(at -> end(cuts, at) - start(cuts, at) >= LEAST_STAY);
    }

    private int[] grown() {
        int[] best = new int[0];
        int[] cuts = best;
        for (int round = 0;
                round < Math.min(MOST, values.length / 8) && cuts.length - best.length <= PATIENCE;
                round++) {
            int[] before = cuts;
            cuts = best(
                    candidates(before)
                            .mapToObj(cut -> IntStream.concat(Arrays.stream(before), IntStream.of(cut))
                                    .sorted()
                                    .toArray()),
                    before);
            best = best(Stream.of(best, cuts), best);
        }
        return best;
    }

    /** Drops a cut, or moves one a little, for as long as that helps. */
    private int[] polished(int[] cuts) {
        Stream<int[]> changed = IntStream.range(0, cuts.length)
                .boxed()
                .flatMap(index -> Stream.concat(
                        Stream.of(IntStream.range(0, cuts.length)
                                .filter(at -> at != index)
                                .map(at -> cuts[at])
                                .toArray()),
                        IntStream.of(-2, -1, 1, 2)
                                .mapToObj(move -> IntStream.range(0, cuts.length)
                                        .map(at -> cuts[at] + (at == index ? move : 0))
                                        .toArray())));
        int[] best = best(changed, cuts);
        return criterion(best) < criterion(cuts) ? polished(best) : cuts;
    }

    /** For windows of each width, with and without the trend, where the means on either side differ most. */
    private IntStream candidates(int[] cuts) {
        double[] slopes = IntStream.range(1, values.length)
                .mapToDouble(at -> (values[at] - values[at - 1]) / (times[at] - times[at - 1]))
                .toArray();
        Arrays.stream(cuts).forEach(cut -> slopes[cut - 1] = Double.NaN);
        return DoubleStream.of(0, Values.mean(slopes))
                .boxed()
                .flatMapToInt(slope -> {
                    double[] sums = new double[values.length + 1];
                    Arrays.setAll(sums, at -> at == 0 ? 0 : sums[at - 1] + values[at - 1] - slope * times[at - 1]);
                    return IntStream.iterate(1, width -> width < 4 * values.length, width -> 4 * width)
                            .map(width -> sharpest(sums, cuts, width));
                })
                .distinct();
    }

    private int sharpest(double[] sums, int[] cuts, int width) {
        int sharpest = 0;
        double greatest = 0;
        for (int segment = 0; segment <= cuts.length; segment++) {
            for (int cut = start(cuts, segment) + LEAST_STAY; cut <= end(cuts, segment) - LEAST_STAY; cut++) {
                int before = Math.min(width, cut - start(cuts, segment));
                int after = Math.min(width, end(cuts, segment) - cut);
                double rise = (sums[cut + after] - sums[cut]) / after - (sums[cut] - sums[cut - before]) / before;
                double contrast = rise * rise / (1.0 / before + 1.0 / after);
                if (contrast > greatest) {
                    greatest = contrast;
                    sharpest = cut;
                }
            }
        }
        return sharpest;
    }

    private static int start(int[] cuts, int segment) {
        return segment == 0 ? 0 : cuts[segment - 1];
    }

    private int end(int[] cuts, int segment) {
        return segment == cuts.length ? values.length : cuts[segment];
    }
}
