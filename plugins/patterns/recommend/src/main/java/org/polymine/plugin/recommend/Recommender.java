package org.polymine.plugin.recommend;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;

/** All that is learned from some holdings. It sees no others, so nothing held out can leak into it. */
final class Recommender {
    private static final int REASONS = 3;

    private final Holdings held;
    private final int top;
    private final double minRating;
    private final Holdings likes;
    private final Popularity popularity;
    private final List<Neighbours> neighbours;
    private final @Nullable RatingModel ratings;

    Recommender(Holdings held, Recommend.Params params, Context context) {
        this.held = held;
        top = params.top();
        DoubleSummaryStatistics all = held.statistics();
        // Rounding may lift the mean of equal ratings above them.
        minRating = Objects.requireNonNullElse(params.minRating(), Math.min(all.getAverage(), all.getMax()));
        likes = held.filter((customer, at) -> isLiked(held.value(at))).withoutValues();
        popularity = new Popularity(likes);
        neighbours = Neighbours.byLikes(
                likes.filter((customer, at) -> held.size(customer) <= params.maxItems()), popularity, params, context);
        ratings = held.rated() ? new RatingModel(held, popularity, params, context) : null;
    }

    double minRating() {
        return minRating;
    }

    /** To hold an item and not rate it counts as liking it. */
    boolean isLiked(double rating) {
        return Double.isNaN(rating) || rating >= minRating;
    }

    int top() {
        return top;
    }

    List<Neighbours> neighbours() {
        return neighbours;
    }

    @Nullable
    RatingModel ratings() {
        return ratings;
    }

    /** The baseline's list. */
    int[] popular(int customer) {
        return popularity.first(top, item -> held.find(customer, item) < 0);
    }

    /** One thread's means of making lists. */
    final class Lister {
        private static final double HELD = Double.NEGATIVE_INFINITY;

        private final double[] scores = new double[held.columns()];
        private final int[] met = new int[held.columns()];
        private final Best best = new Best(top, popularity);
        private int size;

        /** The best items that the customer does not hold, and after them popular ones, up to the number asked for. */
        int[] list(int customer) {
            while (size > 0) {
                scores[met[--size]] = 0;
            }
            for (int at = held.start(customer); at < held.end(customer); at++) {
                add(held.code(at), HELD);
            }
            for (int at = likes.start(customer); at < likes.end(customer); at++) {
                Neighbours near = neighbours.get(likes.code(at));
                for (int index = 0; index < near.items.length; index++) {
                    add(near.items[index], near.similarities[index]);
                }
            }
            best.clear();
            for (int index = held.size(customer); index < size; index++) {
                best.offer(met[index], scores[met[index]]);
            }
            if (!best.isFull()) {
                for (int item : popularity.first(top, item -> scores[item] == 0)) {
                    best.offer(item, 0);
                }
            }
            return best.items();
        }

        private void add(int item, double score) {
            if (scores[item] == 0) {
                met[size++] = item;
            }
            scores[item] += score;
        }

        /** That of an item in the last list. It is 0 where only popularity put it there. */
        double score(int item) {
            return scores[item];
        }
    }

    /** For each listed item, the few liked ones that add most to its score, in ascending order. */
    int[][] reasons(int customer, int[] listed) {
        int[] sorted = Arrays.stream(listed).sorted().toArray();
        Best[] reasons = new Best[listed.length];
        Arrays.setAll(reasons, unused -> new Best(REASONS, popularity));
        for (int at = likes.start(customer); at < likes.end(customer); at++) {
            Neighbours near = neighbours.get(likes.code(at));
            for (int index = 0; index < near.items.length; index++) {
                int place = Arrays.binarySearch(sorted, near.items[index]);
                if (place >= 0) {
                    reasons[place].offer(likes.code(at), near.similarities[index]);
                }
            }
        }
        int[][] items = new int[listed.length][];
        for (int rank = 0; rank < listed.length; rank++) {
            items[rank] = reasons[Arrays.binarySearch(sorted, listed[rank])].items();
            Arrays.sort(items[rank]);
        }
        return items;
    }
}
