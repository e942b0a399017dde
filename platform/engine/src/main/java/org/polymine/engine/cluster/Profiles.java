package org.polymine.engine.cluster;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.input.Categories;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Part;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;
import org.polymine.engine.work.RunContext;

/** Each cluster's means and shares in the user's own columns, before any preparation, beside those of all rows. Gaps are left out. */
final class Profiles {
    /** Of a column's categories, and of the columns that a plugin derived, so many that mark each cluster most are kept. */
    private static final int MARKS_PER_CLUSTER = 8;

    /** Beyond this many clusters, profiles are made for the first, which are the largest. */
    static final int MOST_CLUSTERS = 200;

    private final Partition rows;
    private final int clusters;

    /** {@code means} are by cluster, from 1. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Line(String column, @Nullable String value, double[] means, double mean, double deviation) {
        double difference(int cluster) {
            return deviation > 0 ? (means[cluster] - mean) / deviation : Double.isNaN(means[cluster]) ? Double.NaN : 0;
        }
    }

    private Profiles(Partition rows) {
        this.rows = rows;
        this.clusters = Math.min(MOST_CLUSTERS, rows.count());
    }

    static Part of(Partition rows, Table given, Pipeline model, RunContext context) {
        Profiles profiles = new Profiles(rows);
        List<Line> lines = new ArrayList<>();
        for (NamedColumn column : NamedColumn.listOf(given)) {
            context.checkCancelled();
            if (column.field().role() == Role.INPUT || column.field().role() == Role.TARGET) {
                lines.addAll(profiles.lines(column));
            }
        }
        Set<String> derived = model.derivations().stream()
                .filter(derivation -> !derivation.equals(rows.model().assignment()))
                .flatMap(derivation -> derivation.outputs().stream())
                .map(Field::name)
                .collect(toSet());
        lines.addAll(profiles.marked(NamedColumn.listOf(rows.prepared()).stream()
                .filter(column -> derived.contains(column.field().name()))
                .flatMap(column -> profiles.lines(column).stream())
                .toList()));
        return new Part("profiles", Form.CLUSTER_PROFILES, profiles.table(lines));
    }

    private List<Line> lines(NamedColumn column) {
        if (column.column() instanceof Column.Quantity values) {
            Line line = line(column.field().name(), values.toDoubles());
            return Double.isFinite(line.mean()) ? List.of(line) : List.of();
        }
        return column.field().type() == FieldType.ITEMS ? List.of() : marked(shares(Categories.of(column)));
    }

    private Line line(String column, double[] values) {
        double[] weights = rows.weights();
        double[] sums = new double[rows.count() + 1];
        double[] sizes = new double[sums.length];
        int known = 0;
        for (int row = 0; row < values.length; row++) {
            if (!Double.isNaN(values[row])) {
                sums[rows.clusters()[row]] += weights[row] * values[row];
                sizes[rows.clusters()[row]] += weights[row];
                known++;
            }
        }
        double total = Arrays.stream(sizes).sum();
        double mean = Arrays.stream(sums).sum() / total;
        double squares = 0;
        for (int row = 0; row < values.length; row++) {
            squares += Double.isNaN(values[row]) ? 0 : weights[row] * (values[row] - mean) * (values[row] - mean);
        }
        Arrays.setAll(sums, cluster -> sums[cluster] / sizes[cluster]);
        double count = Math.max(total, known);
        return new Line(column, null, sums, mean, count > 1 ? Math.sqrt(squares / total * count / (count - 1)) : 0);
    }

    /** A line for each category that has rows. */
    private List<Line> shares(NamedColumn column) {
        int[] codes = ((Column.Nominal) column.column()).toArray();
        Map<Integer, double[]> counts = new TreeMap<>();
        double[] sizes = new double[clusters + 1];
        for (int row = 0; row < codes.length; row++) {
            if (codes[row] != Column.Nominal.MISSING) {
                int cluster = rows.clusters()[row] > clusters ? Clusters.NOISE : rows.clusters()[row];
                counts.computeIfAbsent(codes[row], code -> new double[clusters + 1])[cluster] += rows.weights()[row];
                sizes[cluster] += rows.weights()[row];
            }
        }
        double total = Arrays.stream(sizes).sum();
        List<Line> lines = new ArrayList<>();
        counts.forEach((code, shares) -> {
            double share = Arrays.stream(shares).sum() / total;
            Arrays.setAll(shares, cluster -> shares[cluster] / sizes[cluster]);
            lines.add(new Line(
                    column.field().name(),
                    column.field().labels().get(code),
                    shares,
                    share,
                    Math.sqrt(Math.max(0, share * (1 - share)))));
        });
        return lines;
    }

    private List<Line> marked(List<Line> lines) {
        if (lines.size() <= 2 * MARKS_PER_CLUSTER) {
            return lines;
        }
        BitSet kept = new BitSet();
        IntStream.rangeClosed(1, clusters)
                .forEach(cluster -> IntStream.range(0, lines.size())
                        .filter(line -> lines.get(line).difference(cluster) > 0)
                        .boxed()
                        .sorted(Comparator.comparingDouble(
                                line -> -lines.get(line).difference(cluster)))
                        .limit(MARKS_PER_CLUSTER)
                        .forEach(kept::set));
        return kept.stream().mapToObj(lines::get).toList();
    }

    private Table table(List<Line> lines) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("cluster", FieldType.WHOLE),
                Field.of("column", FieldType.TEXT),
                Field.of("mean", FieldType.NUMERIC),
                Field.of("overall_mean", FieldType.NUMERIC),
                Field.of("overall_deviation", FieldType.NUMERIC),
                Field.of("difference", FieldType.NUMERIC),
                Field.of("value", FieldType.TEXT)));
        for (int cluster = 1; cluster <= clusters; cluster++) {
            for (Line line : lines) {
                table.whole(cluster)
                        .text(line.column())
                        .number(line.means()[cluster])
                        .number(line.mean())
                        .number(line.deviation())
                        .number(line.difference(cluster))
                        .text(line.value())
                        .endRow();
            }
        }
        return table.build();
    }
}
