package org.polymine.plugin.bayesianmixture;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Table;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Pack;
import org.polymine.kernels.space.Seeds;
import org.polymine.kernels.space.Space;

/** Finds a promising mixture of some number of classes, by running several starts a short way on a sample of the rows. */
final class Starts {
    private static final int LLOYD_ROUNDS = 3;
    private static final int ITERATIONS = 20;
    private static final double TOLERANCE = 1e-4;

    private final Attributes attributes;
    private final Cases cases;
    private final double[][] points;
    private final Em em;
    private final Context context;

    Starts(Attributes attributes, Table sample, double[] floors, Context context) {
        this.attributes = attributes;
        this.context = context;
        cases = new Cases(attributes, sample, context);
        List<Column> columns = attributes.space.columns(sample);
        points = Arrays.stream(cases.rows)
                .mapToObj(row -> attributes.space.place(columns, row))
                .toArray(double[][]::new);
        em = new Em(cases, floors, context);
    }

    /** Of those that keep the most classes, the most likely. */
    Mixture best(int k, boolean correlated, int restarts) {
        List<Fit> fits = context.parallel(
                k == 1 ? 1 : restarts, start -> em.improve(divide(k, correlated, start), TOLERANCE, ITERATIONS));
        return Collections.max(
                        fits,
                        Comparator.<Fit>comparingInt(fit -> fit.mixture().size())
                                .thenComparingDouble(Fit::logLikelihood))
                .mixture();
    }

    /** A rough k-means. Every other start takes its seeds evenly, since spread ones may always fall on the same stray rows. */
    private Mixture divide(int k, boolean correlated, int start) {
        RandomGenerator random = context.random(start + 1L);
        double[][] centres = start % 2 == 0
                ? Seeds.draw(points, cases.weights, k, random, context)
                : random.ints(0, points.length)
                        .distinct()
                        .limit(Math.min(k, points.length))
                        .mapToObj(index -> points[index])
                        .toArray(double[][]::new);
        int[] groups = nearest(centres);
        for (int round = 0; round < LLOYD_ROUNDS; round++) {
            groups = nearest(means(groups, centres.length));
        }
        double[][] slots = IntStream.range(0, attributes.categories.length)
                .mapToObj(category -> new double[attributes.slots(category)])
                .toArray(double[][]::new);
        int size = attributes.numbers.length;
        Kind blank = new Kind(1, new double[size], new Triangle(size, correlated), slots);
        List<Tally> tallies =
                Stream.generate(() -> new Tally(blank)).limit(centres.length).toList();
        for (int index = 0; index < points.length; index++) {
            Tally tally = tallies.get(groups[index]);
            double weight = cases.weights[index];
            // As yet a gap is what it is among all rows: a mean of 0, with a variance of 1.
            tally.add(
                    weight,
                    Arrays.stream(cases.numbers[index])
                            .map(value -> Double.isNaN(value) ? 0 : value)
                            .toArray(),
                    cases.slots[index]);
            cases.gaps[index].stream().forEach(gap -> tally.products.add(gap, gap, weight));
        }
        return em.maximise(tallies);
    }

    private int[] nearest(double[][] centres) {
        double[] squares = new double[centres.length];
        int[] groups = new int[points.length];
        for (int index = 0; index < points.length; index++) {
            context.checkCancelled();
            for (int centre = 0; centre < centres.length; centre++) {
                squares[centre] = Space.square(points[index], centres[centre]);
            }
            groups[index] = Pack.least(squares, squares.length);
        }
        return groups;
    }

    private double[][] means(int[] groups, int count) {
        double[] totals = new double[count];
        for (int index = 0; index < groups.length; index++) {
            totals[groups[index]] += cases.weights[index];
        }
        double[][] means = new double[count][points[0].length];
        for (int index = 0; index < groups.length; index++) {
            Cloud.addTimes(means[groups[index]], cases.weights[index] / totals[groups[index]], points[index]);
        }
        return means;
    }
}
