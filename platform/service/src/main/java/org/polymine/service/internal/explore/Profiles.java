package org.polymine.service.internal.explore;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.engine.table.Cells;
import org.polymine.service.explore.ColumnProfile;

/** Profiles one column. Quantiles interpolate between neighbours, and the deviation divides by n - 1. */
record Profiles(Explored table, Field field) {
    private static final int COMMONEST = 10;
    private static final List<String> QUANTILES = List.of("p5", "p25", "median", "p75", "p95");

    ColumnProfile profile() {
        String column = table.relation().column(field.name());
        if (field.type().isQuantity()) {
            return ofQuantity(column);
        }
        boolean sets = field.type() == FieldType.ITEMS;
        String counts = "SELECT value, count(*) AS n FROM (SELECT " + (sets ? "unnest(" + column + ")" : column)
                + " AS value FROM t) WHERE value IS NOT NULL GROUP BY value";
        return profile(
                Explored.whole(table.row("count(" + column + ")").get(0)),
                table.relations().count(counts),
                Map.of(),
                table.bars(counts + " ORDER BY n DESC, value LIMIT " + COMMONEST));
    }

    private ColumnProfile ofQuantity(String column) {
        String number = table.number(field.name());
        List<@Nullable Object> extent =
                table.row("count(%1$s), count(DISTINCT %1$s), count(%2$s), min(%2$s), max(%2$s), min(%1$s), max(%1$s)"
                        .formatted(column, number));
        long present = Explored.whole(extent.get(0));
        long finite = Explored.whole(extent.get(2));
        Map<String, Object> figures = new LinkedHashMap<>();
        List<ColumnProfile.Bar> bars = List.of();
        if (finite > 0) {
            double least = Explored.real(extent.get(3));
            double most = Explored.real(extent.get(4));
            // A whole number may have more digits than a double.
            figures.put("min", field.type() == FieldType.WHOLE ? requireNonNull(extent.get(5)) : figure(least));
            addQuantiles(number, figures);
            figures.put("max", field.type() == FieldType.WHOLE ? requireNonNull(extent.get(6)) : figure(most));
            addMoments(number, Explored.scaleOf(Math.max(-least, most)), figures);
            bars = least == most
                    ? List.of(new ColumnProfile.Bar(Cells.quantity(field.type(), least), finite))
                    : histogram(number, Bins.over(field.type(), least, most));
        }
        if (finite < present) {
            figures.put("infinite", present - finite);
        }
        return profile(present, Explored.whole(extent.get(1)), figures, bars);
    }

    private void addQuantiles(String number, Map<String, Object> figures) {
        List<List<@Nullable Object>> values = table.relations()
                .ask("SELECT unnest(quantile_cont(" + number + ", [0.05, 0.25, 0.5, 0.75, 0.95])) FROM t");
        for (int index = 0; index < QUANTILES.size(); index++) {
            figures.put(
                    QUANTILES.get(index), figure(Explored.real(values.get(index).get(0))));
        }
    }

    private void addMoments(String number, double scale, Map<String, Object> figures) {
        List<@Nullable Object> moments =
                table.row("favg(%1$s / %2$s), stddev_samp(%1$s / %2$s)".formatted(number, Explored.constant(scale)));
        figures.put("mean", figure(Explored.real(moments.get(0)) * scale));
        if (moments.get(1) != null && !isTime()) {
            figures.put("deviation", Explored.real(moments.get(1)) * scale);
        }
    }

    private List<ColumnProfile.Bar> histogram(String number, Bins bins) {
        long[] counts = new long[bins.count()];
        table.relations()
                .ask("SELECT " + bins.indexOf("x") + " AS bin, count(*) FROM (SELECT " + number
                        + " AS x FROM t) WHERE x IS NOT NULL GROUP BY bin")
                .forEach(row -> counts[(int) Explored.whole(row.get(0))] = Explored.whole(row.get(1)));
        return IntStream.range(0, counts.length)
                .mapToObj(bin -> new ColumnProfile.Bar(bins.label(bin), counts[bin]))
                .toList();
    }

    private boolean isTime() {
        return field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP;
    }

    private Object figure(double value) {
        return isTime() ? Cells.quantity(field.type(), value) : (Object) value;
    }

    private ColumnProfile profile(
            long present, long distinct, Map<String, Object> figures, List<ColumnProfile.Bar> bars) {
        return new ColumnProfile(
                field.name(),
                field.type(),
                field.role(),
                table.rows(),
                table.rows() - present,
                distinct,
                figures,
                bars);
    }
}
