package org.polymine.plugin.recommend;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The method as the manual states it, on a dense matrix in which NaN is an item that is not held. */
final class Oracle {
    private final double[][] ratings;
    private final int neighbours;
    private final double novelty;
    private final int shrinkage;
    private final int items;
    final double mean;

    Oracle(double[][] ratings, int neighbours, double novelty, int shrinkage) {
        this.ratings = ratings;
        this.neighbours = neighbours;
        this.novelty = novelty;
        this.shrinkage = shrinkage;
        items = ratings[0].length;
        mean = known().average().orElseThrow();
    }

    private DoubleStream known() {
        return Stream.of(ratings).flatMapToDouble(Arrays::stream).filter(rating -> !Double.isNaN(rating));
    }

    private boolean holds(int customer, int item) {
        return !Double.isNaN(ratings[customer][item]);
    }

    private boolean likes(int customer, int item) {
        return ratings[customer][item] >= mean;
    }

    private IntStream customers() {
        return IntStream.range(0, ratings.length);
    }

    private long fans(int item, int other) {
        return customers()
                .filter(customer -> likes(customer, item) && likes(customer, other))
                .count();
    }

    double similarity(int item, int other) {
        return fans(item, other)
                / (StrictMath.pow((double) fans(item, item) + shrinkage, 1 - novelty)
                        * StrictMath.pow((double) fans(other, other) + shrinkage, novelty));
    }

    private List<Integer> best(int count, IntPredicate allowed, IntToDoubleFunction score) {
        double[] scores = IntStream.range(0, items).mapToDouble(score).toArray();
        return IntStream.range(0, items)
                .filter(allowed)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(item -> -scores[item])
                        .thenComparing(item -> -fans(item, item)))
                .limit(count)
                .toList();
    }

    private final Map<Integer, List<Integer>> nearest = new HashMap<>();

    double share(int customer, int liked, int item) {
        List<Integer> near = nearest.computeIfAbsent(
                liked,
                unused -> best(
                        neighbours,
                        other -> other != liked && fans(liked, other) > 0,
                        other -> similarity(liked, other)));
        return likes(customer, liked) && near.contains(item) ? similarity(liked, item) : 0;
    }

    double score(int customer, int item) {
        return IntStream.range(0, items)
                .mapToDouble(liked -> share(customer, liked, item))
                .reduce(0, Double::sum);
    }

    List<Integer> reasons(int customer, int item) {
        return best(3, liked -> share(customer, liked, item) > 0, liked -> share(customer, liked, item));
    }

    List<Integer> list(int customer, int top, boolean byPopularity) {
        return best(
                top,
                item -> !holds(customer, item) && fans(item, item) > 0,
                item -> byPopularity ? 0 : score(customer, item));
    }

    private double itemLean(int item) {
        double[] excess = customers()
                .filter(customer -> holds(customer, item))
                .mapToDouble(customer -> ratings[customer][item] - mean)
                .toArray();
        return Arrays.stream(excess).sum() / (excess.length + 5);
    }

    private final Map<List<Integer>, Double> baselines = new HashMap<>();

    private double baseline(int customer, int item) {
        return baselines.computeIfAbsent(List.of(customer, item), unused -> {
            double[] excess = IntStream.range(0, items)
                    .filter(other -> holds(customer, other))
                    .mapToDouble(other -> ratings[customer][other] - mean - itemLean(other))
                    .toArray();
            return mean + itemLean(item) + Arrays.stream(excess).sum() / (excess.length + 5);
        });
    }

    private double residual(int customer, int item) {
        return ratings[customer][item] - baseline(customer, item);
    }

    private double agreement(int item, int other) {
        int[] both = customers()
                .filter(customer -> holds(customer, item) && holds(customer, other))
                .toArray();
        double cosine = dot(both, item, other) / Math.sqrt(dot(both, item, item) * dot(both, other, other));
        return Math.rint(cosine * 1e12) / 1e12 * both.length / (both.length + shrinkage);
    }

    private double dot(int[] customers, int item, int other) {
        return Arrays.stream(customers)
                .mapToDouble(customer -> residual(customer, item) * residual(customer, other))
                .sum();
    }

    double predict(int customer, int item) {
        double sum = 0;
        double weight = 0.1;
        for (int other : best(
                neighbours, other -> other != item && agreement(item, other) > 0, other -> agreement(item, other))) {
            if (holds(customer, other)) {
                sum += agreement(item, other) * residual(customer, other);
                weight += agreement(item, other);
            }
        }
        return Math.max(
                known().min().orElseThrow(),
                Math.min(known().max().orElseThrow(), baseline(customer, item) + sum / weight));
    }
}
