package org.polymine.plugin.robustoutliers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Deviations;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.deviations.Remarks;
import org.polymine.kernels.space.Stretches;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/** Scores each row by its most unusual number. Its derivation reads the judged columns, and then those that name a group. */
record Scoring(Peers peers) implements Deriver {
    private static final int FORMAT = 1;
    private static final Field PEERS = Field.of("peers", FieldType.TEXT).withRole(Role.IGNORE);

    /** After the first, a column is a reason only if it scores more than this. */
    private static final double NOTABLE = 3;

    static Scoring open(Derivation derivation) {
        Unpacker stored = new Unpacker(derivation, FORMAT);
        List<Field> inputs = derivation.inputs();
        int judged = stored.whole();
        Map<List<String>, Map<Integer, Norm>> norms = new HashMap<>();
        for (int groups = stored.whole(); groups > 0; groups--) {
            List<String> key = new ArrayList<>();
            for (int left = stored.whole(); left > 0; left--) {
                key.add(stored.text());
            }
            Map<Integer, Norm> own = new HashMap<>();
            for (int left = stored.whole(); left > 0; left--) {
                own.put(stored.whole(), Norm.unpack(stored));
            }
            norms.put(key, own);
        }
        return new Scoring(new Peers(inputs.subList(0, judged), inputs.subList(judged, inputs.size()), norms));
    }

    Derivation store(String algorithm) {
        Packer packer =
                new Packer().whole(peers.judged().size()).whole(peers.norms().size());
        peers.norms().forEach((key, own) -> {
            key.forEach(packer.whole(key.size())::text);
            packer.whole(own.size());
            own.forEach((column, norm) -> norm.pack(packer.whole(column)));
        });
        return new Derivation(
                algorithm,
                Stream.concat(peers.judged().stream(), peers.keys().stream()).toList(),
                peers.keys().isEmpty() ? List.of(Deviations.SCORE) : List.of(Deviations.SCORE, PEERS),
                FORMAT,
                packer.bytes());
    }

    @Override
    public List<Column> derive(Table rows, Context context) {
        double[] scores = new double[rows.rows()];
        @Nullable String[] groups = new String[rows.rows()];
        Stretches.forEach(context, scores.length, row -> {
            List<String> key = key(rows, row);
            double[] byColumn = scores(rows, row, key);
            int farthest = Weights.heaviest(byColumn);
            scores[row] = byColumn[farthest] < 0 ? Double.NaN : byColumn[farthest];
            groups[row] = peers.name(peers.groupFor(key, farthest));
        });
        return peers.keys().isEmpty()
                ? List.of(new Column.Numeric(scores))
                : List.of(new Column.Numeric(scores), new Column.Text(groups));
    }

    private List<String> key(Table rows, int row) {
        List<String> key = new ArrayList<>();
        for (Column column :
                rows.columns().subList(peers.judged().size(), rows.columns().size())) {
            String value = ((Column.Text) column).get(row);
            if (value == null) {
                return Peers.ALL;
            }
            key.add(value);
        }
        return key;
    }

    /** By column, with -1 for a gap. */
    private double[] scores(Table rows, int row, List<String> key) {
        double[] scores = new double[peers.judged().size()];
        for (int column = 0; column < scores.length; column++) {
            Column.Quantity values = (Column.Quantity) rows.columns().get(column);
            scores[column] =
                    values.isMissing(row) ? -1 : peers.norm(key, column).score(values.number(row));
        }
        return scores;
    }

    @Override
    public List<List<String>> reasons(Table rows, int count, Context context) {
        return context.parallel(rows.rows(), row -> {
            List<String> key = key(rows, row);
            double[] scores = scores(rows, row, key);
            int farthest = Weights.heaviest(scores);
            return IntStream.range(0, scores.length)
                    .filter(column -> scores[column] > (column == farthest ? 0 : NOTABLE))
                    .boxed()
                    .sorted(Comparator.comparingDouble(column -> -scores[column]))
                    .limit(count)
                    .map(column -> reason((Column.Quantity) rows.columns().get(column), row, key, column))
                    .toList();
        });
    }

    private String reason(Column.Quantity values, int row, List<String> key, int column) {
        Field field = peers.judged().get(column);
        List<String> group = peers.groupFor(key, column);
        return Remarks.state(field, values, row) + "; the median is "
                + Remarks.usual(field, peers.norm(key, column).median(), values.number(row))
                + (peers.keys().isEmpty() ? "" : " for " + peers.name(group));
    }
}
