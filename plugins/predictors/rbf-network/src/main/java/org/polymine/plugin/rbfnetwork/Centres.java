package org.polymine.plugin.rbfnetwork;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Folds;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.features.Urn;

/** A few rounds of k-means from k-means++ seeds, on a sample of one class. Centres need only cover the rows, not be the best. */
final class Centres {
    private static final int ROUNDS = 8;
    private static final int ROWS_FOR_EACH_CENTRE = 60;

    private final Design design;
    private final double[] lengths;
    private final double[] weights;
    private final int[] rows;
    private final @Nullable String ofClass;
    private final Context context;

    private Centres(
            Design design, double[] lengths, double[] weights, int[] rows, @Nullable String ofClass, Context context) {
        this.design = design;
        this.lengths = lengths;
        this.weights = weights;
        this.rows = rows;
        this.ofClass = ofClass;
        this.context = context;
    }

    /** Classes share the centres by the roots of their sizes, and each gets at least one. Equal rows share a centre. */
    static List<Centre> find(Training data, Design design, int wanted, Context context) {
        double[] lengths = design.squaredLengths();
        double[] sizes = data.hasClasses() ? data.classWeights() : new double[] {data.totalWeight()};
        double roots = Arrays.stream(sizes).map(Math::sqrt).sum();
        return context
                .parallel(sizes.length, group -> {
                    int count = (int) Math.max(1, Math.round(wanted * Math.sqrt(sizes[group]) / roots));
                    RandomGenerator random = context.random(group);
                    int[] rows = IntStream.range(0, data.rows())
                            .filter(row -> !data.hasClasses() || data.classes()[row] == group)
                            .toArray();
                    Folds.shuffle(rows, random);
                    int[] sample = Arrays.copyOf(rows, Math.min(rows.length, count * ROWS_FOR_EACH_CENTRE));
                    Centres search = new Centres(
                            design,
                            lengths,
                            data.weights(),
                            sample,
                            data.hasClasses() ? data.className(group) : null,
                            context);
                    List<Centre> centres = search.seeds(count, random);
                    for (int round = 1; round < ROUNDS; round++) {
                        centres = search.means(centres, sample);
                    }
                    return search.means(centres, rows);
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Centre> seeds(int count, RandomGenerator random) {
        List<Centre> seeds = new ArrayList<>();
        double[] nearest = new double[rows.length];
        Arrays.fill(nearest, 1);
        while (seeds.size() < count) {
            context.checkCancelled();
            double[] chances = IntStream.range(0, rows.length)
                    .mapToDouble(at -> weights[rows[at]] * nearest[at])
                    .toArray();
            if (Arrays.stream(chances).allMatch(chance -> chance == 0)) {
                break;
            }
            Centre seed = new Centre(design.dense(rows[new Urn(chances).draw(random)]), ofClass, 0);
            seeds.add(seed);
            Arrays.setAll(
                    nearest,
                    at -> Math.min(
                            seeds.size() == 1 ? Double.POSITIVE_INFINITY : nearest[at],
                            seed.distance(design, rows[at], lengths[rows[at]])));
        }
        return seeds;
    }

    /** Moves each centre to the mean of the rows that are nearest to it, and drops one that has none. */
    private List<Centre> means(List<Centre> centres, int[] members) {
        double[][] sums = new double[centres.size()][design.width()];
        for (int row : members) {
            context.checkCancelled();
            int best = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int index = 0; index < sums.length; index++) {
                double distance = centres.get(index).distance(design, row, lengths[row]);
                if (distance < least) {
                    least = distance;
                    best = index;
                }
            }
            design.addTo(sums[best], row, weights[row]);
        }
        return Arrays.stream(sums)
                .filter(sum -> sum[0] > 0)
                .map(sum -> new Centre(
                        Arrays.stream(sum).map(value -> value / sum[0]).toArray(), ofClass, sum[0]))
                .toList();
    }
}
