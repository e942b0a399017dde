package org.polymine.plugin.recommend;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.progress.Progress;

/** Learns again without some of each customer's items, and sees whether they are recommended. */
final class Assessment {
    private final Recommend.Params params;
    private final Context context;
    private final Holdings heldOut;
    private final Recommender recommender;

    private record Measure(String name, double value, double baseline) {}

    private record Rivals(ListScores own, ListScores popular) {}

    Assessment(Holdings all, Recommend.Params params, Context context) {
        this.params = params;
        this.context = context;
        BitSet out = holdOut(all, params.holdout(), context.random(0));
        heldOut = all.filter((customer, at) -> out.get(at));
        recommender = new Recommender(all.filter((customer, at) -> !out.get(at)), params, context);
    }

    /** Of two or more items, at least one goes and at least one stays. */
    static BitSet holdOut(Holdings all, double share, RandomGenerator random) {
        BitSet out = new BitSet();
        for (int customer = 0; customer < all.rows(); customer++) {
            int size = all.size(customer);
            long left = Math.min(size - 1L, Math.max(1, Math.round(share * size)));
            for (int at = all.start(customer); left > 0; at++) {
                if (random.nextInt(all.end(customer) - at) < left) {
                    out.set(at);
                    left--;
                }
            }
        }
        return out;
    }

    /** Adds the part {@code evaluation}, its headline figures and its warnings. */
    Result addTo(Result result, Progress progress) {
        Rivals lists = scoreLists(progress);
        ListScores own = lists.own();
        ListScores popular = lists.popular();
        List<Measure> measures = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        if (own.customers() == 0) {
            warnings.add(
                    "The lists could not be evaluated, which takes a customer with two items, of which the held-out one is liked.");
        } else {
            double items = heldOut.columns();
            measures.add(new Measure("hit_rate", own.hitRate(), popular.hitRate()));
            measures.add(new Measure("precision", own.precision(), popular.precision()));
            measures.add(new Measure("recall", own.recall(), popular.recall()));
            measures.add(new Measure("ndcg", own.ndcg(), popular.ndcg()));
            measures.add(new Measure("coverage", own.listedItems() / items, popular.listedItems() / items));
            if (own.ndcg() <= popular.ndcg()) {
                warnings.add(String.format(
                        Locale.ROOT,
                        "On held-out items these lists do no better than the most popular items (NDCG %.3f against %.3f)."
                                + " Try other values of novelty and neighbours, or more data.",
                        own.ndcg(),
                        popular.ndcg()));
            }
        }
        ratingError().ifPresent(error -> {
            measures.add(error);
            if (error.value() >= error.baseline()) {
                warnings.add("On held-out items the predicted ratings are no nearer than the mean of all ratings is.");
            }
        });
        Result assessed = result.with("evaluation", new Report(table(measures)))
                .withFigure("tested_customers", own.customers())
                .withWarnings(warnings);
        for (Measure measure : measures) {
            if (Set.of("hit_rate", "ndcg", "rmse").contains(measure.name())) {
                assessed = assessed.withFigure(measure.name(), measure.value())
                        .withFigure("baseline_" + measure.name(), measure.baseline());
            }
        }
        return assessed;
    }

    private Rivals scoreLists(Progress progress) {
        Holdings wanted = heldOut.filter((customer, at) -> recommender.isLiked(heldOut.value(at)));
        List<Rivals> chunks = Chunks.map(wanted.rows(), context, (chunk, from, to) -> {
            Rivals rivals = newRivals();
            Recommender.Lister lister = recommender.new Lister();
            for (int customer = from; customer < to; customer++) {
                if (wanted.size(customer) > 0) {
                    context.checkCancelled();
                    rivals.own().add(lister.list(customer), wanted, customer);
                    rivals.popular().add(recommender.popular(customer), wanted, customer);
                }
            }
            progress.advance((double) (to - from) / wanted.rows());
            return rivals;
        });
        Rivals all = newRivals();
        for (Rivals chunk : chunks) {
            all.own().add(chunk.own());
            all.popular().add(chunk.popular());
        }
        return all;
    }

    private Rivals newRivals() {
        return new Rivals(new ListScores(params.top()), new ListScores(params.top()));
    }

    private Optional<Measure> ratingError() {
        RatingModel model = recommender.ratings();
        if (model == null) {
            return Optional.empty();
        }
        double own = rootMeanSquare((customer, at) -> heldOut.value(at) - model.predict(customer, heldOut.code(at)));
        return Double.isNaN(own)
                ? Optional.empty()
                : Optional.of(
                        new Measure("rmse", own, rootMeanSquare((customer, at) -> heldOut.value(at) - model.mean())));
    }

    /** NaN where no error is known. */
    private double rootMeanSquare(Holdings.EntryFunction error) {
        DoubleSummaryStatistics squares = heldOut.withValues((customer, at) -> {
                    context.checkCancelled();
                    return Math.pow(error.of(customer, at), 2);
                })
                .statistics();
        return Math.sqrt(squares.getSum() / squares.getCount());
    }

    private static Table table(List<Measure> measures) {
        return new Table(
                Schema.of(
                        Field.of("measure", FieldType.TEXT),
                        Field.of("value", FieldType.NUMERIC),
                        Field.of("baseline", FieldType.NUMERIC)),
                List.of(
                        new Column.Text(measures.stream().map(Measure::name).toArray(String[]::new)),
                        new Column.Numeric(
                                measures.stream().mapToDouble(Measure::value).toArray()),
                        new Column.Numeric(
                                measures.stream().mapToDouble(Measure::baseline).toArray())));
    }
}
