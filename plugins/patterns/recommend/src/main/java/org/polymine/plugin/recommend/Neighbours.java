package org.polymine.plugin.recommend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;

/** The items most similar to one, the nearest first, with how many customers each shares with it. */
final class Neighbours {
    final int[] items;
    final double[] similarities;
    final int[] shared;

    private Neighbours(int[] items, double[] similarities, int[] shared) {
        this.items = items;
        this.similarities = similarities;
        this.shared = shared;
    }

    /** The cosine of the two items' fans, with unequal powers (Aiolli 2013). */
    static List<Neighbours> byLikes(Holdings likes, Popularity popularity, Recommend.Params params, Context context) {
        Holdings fans = likes.transposed();
        double[] ownNorms = norms(fans, params, 1 - params.novelty());
        double[] otherNorms = norms(fans, params, params.novelty());
        return find(
                likes,
                fans,
                popularity,
                params,
                context,
                (item, other, sums) -> sums.shared[other] / (ownNorms[item] * otherNorms[other]));
    }

    private static double[] norms(Holdings fans, Recommend.Params params, double power) {
        return IntStream.range(0, fans.rows())
                .mapToDouble(item -> StrictMath.pow((double) fans.size(item) + params.shrinkage(), power))
                .toArray();
    }

    /** The cosine over the customers who rated both. */
    static List<Neighbours> byRatings(
            Holdings residuals, Popularity popularity, Recommend.Params params, Context context) {
        return find(residuals, residuals.transposed(), popularity, params, context, (item, other, sums) -> {
            // Rounded, so that cosines that are equal on paper tie.
            double cosine = (float)
                    (sums.products[other] / Math.sqrt(sums.ownSquares[other]) / Math.sqrt(sums.otherSquares[other]));
            return cosine * sums.shared[other] / ((double) sums.shared[other] + params.shrinkage());
        });
    }

    private interface Similarity {
        /** Only one above 0 is kept. */
        double of(int item, int other, Sums sums);
    }

    private static List<Neighbours> find(
            Holdings byCustomer,
            Holdings byItem,
            Popularity popularity,
            Recommend.Params params,
            Context context,
            Similarity similarity) {
        List<List<Neighbours>> chunks = Chunks.map(byItem.rows(), context, (chunk, from, to) -> {
            Sums sums = new Sums(byCustomer);
            Best best = new Best(params.neighbours(), popularity);
            List<Neighbours> found = new ArrayList<>();
            for (int item = from; item < to; item++) {
                for (int at = byItem.start(item); at < byItem.end(item); at++) {
                    context.checkCancelled();
                    sums.add(byItem.code(at), byItem.value(at));
                }
                best.clear();
                for (int index = 0; index < sums.size; index++) {
                    int other = sums.met[index];
                    double value = similarity.of(item, other, sums);
                    if (other != item && value > 0) {
                        best.offer(other, value);
                    }
                }
                int[] items = best.items();
                found.add(new Neighbours(
                        items,
                        best.scores(),
                        Arrays.stream(items).map(other -> sums.shared[other]).toArray()));
                sums.clear();
            }
            return found;
        });
        return chunks.stream().flatMap(List::stream).toList();
    }

    /** For one item and each other, sums over the customers who have both. */
    private static final class Sums {
        private final Holdings byCustomer;
        private final int[] met;
        private final int[] shared;
        private final double[] products;
        private final double[] ownSquares;
        private final double[] otherSquares;
        private int size;

        Sums(Holdings byCustomer) {
            this.byCustomer = byCustomer;
            int items = byCustomer.columns();
            met = new int[items];
            shared = new int[items];
            products = new double[items];
            ownSquares = new double[items];
            otherSquares = new double[items];
        }

        void add(int customer, double own) {
            for (int at = byCustomer.start(customer); at < byCustomer.end(customer); at++) {
                int other = byCustomer.code(at);
                if (shared[other]++ == 0) {
                    met[size++] = other;
                }
                if (byCustomer.rated()) {
                    double value = byCustomer.value(at);
                    products[other] += own * value;
                    ownSquares[other] += own * own;
                    otherSquares[other] += value * value;
                }
            }
        }

        void clear() {
            while (size > 0) {
                int other = met[--size];
                shared[other] = 0;
                products[other] = 0;
                ownSquares[other] = 0;
                otherSquares[other] = 0;
            }
        }
    }
}
