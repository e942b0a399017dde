package org.polymine.plugin.robustoutliers;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.polymine.api.Field;
import org.polymine.api.Report;
import org.polymine.kernels.words.Sheet;

/**
 * The norms of all rows and of each peer group.
 *
 * @param keys the columns that name a group, as text
 * @param norms by a group's values in those, and then by the position of a judged column. {@link #ALL} has every column.
 */
record Peers(List<Field> judged, List<Field> keys, Map<List<String>, Map<Integer, Norm>> norms) {
    /** The key of all rows together. */
    static final List<String> ALL = List.of();

    /** The group against which a value is judged: its own if that has a norm for the column. */
    List<String> groupFor(List<String> key, int column) {
        return norms.getOrDefault(key, Map.of()).containsKey(column) ? key : ALL;
    }

    Norm norm(List<String> key, int column) {
        return requireNonNull(requireNonNull(norms.get(groupFor(key, column))).get(column));
    }

    String name(List<String> key) {
        return key.isEmpty()
                ? "all rows"
                : IntStream.range(0, key.size())
                        .mapToObj(index -> keys.get(index).name() + " = " + key.get(index))
                        .collect(joining(", "));
    }

    /** With the values between which a row is no outlier. */
    Report report(double threshold) {
        Sheet sheet =
                new Sheet().text("group", "column").whole("values").number("median", "low", "high", "spread", "skew");
        norms.forEach((key, own) -> own.forEach((column, norm) -> sheet.add(
                name(key),
                judged.get(column).name(),
                Math.round(norm.rows()),
                norm.median(),
                norm.low(threshold),
                norm.high(threshold),
                norm.spread(),
                norm.skewAbove() > 0 ? norm.skewAbove() : 0 - norm.skewBelow())));
        return sheet.report();
    }
}
