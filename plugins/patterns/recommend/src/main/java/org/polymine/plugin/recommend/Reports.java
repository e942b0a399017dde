package org.polymine.plugin.recommend;

import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.TableWriter;
import org.polymine.kernels.progress.Progress;

/** Writes out what a recommender has learned. */
final class Reports {
    private static final List<String> BASES = List.of("similar", "popular");

    private final List<String> customers;
    private final List<String> items;
    private final Recommender recommender;
    private final Context context;

    /**
     * The recommendations.
     *
     * @param filledUp how many customers were given popular items
     * @param cutShort how many were given fewer than was asked for
     */
    record Written(Dataset rows, long filledUp, long cutShort) {}

    private record Shortfall(long filledUp, long cutShort) {}

    Reports(Schema input, Recommender recommender, Context context) {
        this.customers = input.fields().get(0).labels();
        this.items = input.fields().get(1).labels();
        this.recommender = recommender;
        this.context = context;
    }

    Written recommendations(Progress progress) {
        List<Field> fields = new ArrayList<>(List.of(
                Field.of("customer", FieldType.TEXT),
                Field.of("rank", FieldType.WHOLE),
                Field.nominal("item", items),
                Field.of("score", FieldType.NUMERIC),
                Field.nominal("basis", BASES),
                Field.items("because", items)));
        if (recommender.ratings() != null) {
            fields.add(Field.of("predicted_rating", FieldType.NUMERIC));
        }
        TableWriter writer = context.write(new Schema(fields));
        List<Shortfall> shortfalls = Chunks.map(customers.size(), context, (chunk, from, to) -> {
            try (TableWriter.Section section = writer.section(chunk)) {
                Shortfall shortfall = write(from, to, section);
                progress.advance((double) (to - from) / customers.size());
                return shortfall;
            }
        });
        return new Written(
                writer.finish(),
                shortfalls.stream().mapToLong(Shortfall::filledUp).sum(),
                shortfalls.stream().mapToLong(Shortfall::cutShort).sum());
    }

    private Shortfall write(int from, int to, TableWriter.Section section) {
        Recommender.Lister lister = recommender.new Lister();
        RatingModel ratings = recommender.ratings();
        long filledUp = 0;
        long cutShort = 0;
        for (int customer = from; customer < to; customer++) {
            context.checkCancelled();
            int[] listed = lister.list(customer);
            int[][] reasons = recommender.reasons(customer, listed);
            boolean popular = false;
            for (int rank = 0; rank < listed.length; rank++) {
                double score = lister.score(listed[rank]);
                popular = score == 0;
                section.text(customers.get(customer))
                        .whole(rank + 1L)
                        .code(listed[rank])
                        .number(score)
                        .code(popular ? 1 : 0)
                        .items(reasons[rank], reasons[rank].length);
                if (ratings != null) {
                    section.number(ratings.predict(customer, listed[rank]));
                }
                section.endRow();
            }
            filledUp += popular ? 1 : 0;
            cutShort += listed.length < recommender.top() ? 1 : 0;
        }
        return new Shortfall(filledUp, cutShort);
    }

    Dataset similarities() {
        TableWriter writer = context.write(Schema.of(
                Field.nominal("item", items),
                Field.of("rank", FieldType.WHOLE),
                Field.nominal("neighbour", items),
                Field.of("similarity", FieldType.NUMERIC),
                Field.of("customers", FieldType.WHOLE)));
        try (TableWriter.Section section = writer.section(0)) {
            for (int item = 0; item < items.size(); item++) {
                Neighbours near = recommender.neighbours().get(item);
                for (int rank = 0; rank < near.items.length; rank++) {
                    section.code(item)
                            .whole(rank + 1L)
                            .code(near.items[rank])
                            .number(near.similarities[rank])
                            .whole(near.shared[rank])
                            .endRow();
                }
            }
        }
        return writer.finish();
    }
}
