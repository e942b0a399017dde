package org.polymine.plugin.recommend;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;

/**
 * Predicts a rating as a baseline plus a weighted mean of how far the customer's ratings of similar items lie from theirs.
 * The baseline allows for the item as well as the customer (Koren 2008), where Sarwar's allows for the customer alone.
 */
final class RatingModel {
    /** How many imagined ratings draw a customer's or an item's lean towards none. */
    private static final double IMAGINED_RATINGS = 5;

    /** The similarity of an imagined neighbour that lies on its baseline, so that one weak neighbour moves little. */
    private static final double IMAGINED_SIMILARITY = 0.1;

    private final DoubleSummaryStatistics overall;
    private final double[] itemLeans;
    private final double[] customerLeans;
    private final Holdings residuals;
    private final List<Neighbours> neighbours;

    RatingModel(Holdings held, Popularity popularity, Recommend.Params params, Context context) {
        Holdings rated = held.filter((customer, at) -> !Double.isNaN(held.value(at)));
        overall = rated.statistics();
        Holdings byItem = rated.transposed();
        itemLeans = leans(byItem, (item, at) -> byItem.value(at) - mean());
        customerLeans = leans(rated, (customer, at) -> rated.value(at) - mean() - itemLeans[rated.code(at)]);
        residuals = rated.withValues((customer, at) -> rated.value(at) - baseline(customer, rated.code(at)));
        neighbours = Neighbours.byRatings(
                residuals.filter((customer, at) -> held.size(customer) <= params.maxItems()),
                popularity,
                params,
                context);
    }

    private static double[] leans(Holdings matrix, Holdings.EntryFunction excess) {
        return IntStream.range(0, matrix.rows())
                .mapToDouble(row -> IntStream.range(matrix.start(row), matrix.end(row))
                                .mapToDouble(at -> excess.of(row, at))
                                .sum()
                        / (matrix.size(row) + IMAGINED_RATINGS))
                .toArray();
    }

    double mean() {
        return overall.getAverage();
    }

    private double baseline(int customer, int item) {
        return mean() + itemLeans[item] + customerLeans[customer];
    }

    /** Within the range of the ratings that were seen, or NaN if there were none. */
    double predict(int customer, int item) {
        Neighbours near = neighbours.get(item);
        double sum = 0;
        double weight = IMAGINED_SIMILARITY;
        for (int index = 0; index < near.items.length; index++) {
            int at = residuals.find(customer, near.items[index]);
            if (at >= 0) {
                sum += near.similarities[index] * residuals.value(at);
                weight += near.similarities[index];
            }
        }
        return overall.getCount() == 0
                ? Double.NaN
                : Math.max(overall.getMin(), Math.min(overall.getMax(), baseline(customer, item) + sum / weight));
    }
}
