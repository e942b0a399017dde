package org.polymine.plugin.lagwindows;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.kernels.series.Every;
import org.polymine.kernels.series.Repeats;
import org.polymine.kernels.series.SeriesColumns;
import org.polymine.kernels.series.TimeCoding;
import org.polymine.kernels.series.Values;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;
import org.polymine.kernels.words.Phrases;

/** Where the times, keys and values are in a table, and how they are read. */
record Layout(
        String time,
        List<String> keys,
        List<String> values,
        FieldType timeType,
        TimeCoding coding,
        Every every,
        Repeats repeats) {
    double[] times(Table rows) {
        return Values.map(coding.times(rows, time), given -> every.start(given, timeType) + 0.0);
    }

    /** Rows with no key belong to no series. */
    Map<List<String>, int[]> groups(Table rows) {
        Map<List<String>, int[]> groups = new LinkedHashMap<>(SeriesColumns.groups(
                rows, keys.stream().map(rows.schema()::field).toList()));
        groups.keySet().removeIf(SeriesColumns::isMissing);
        return groups;
    }

    Map<List<String>, Past> gather(Table rows, Context context) {
        double[] times = times(rows);
        Map<List<String>, Past> pasts = new LinkedHashMap<>();
        groups(rows).forEach((key, own) -> {
            context.checkCancelled();
            pasts.put(key, past(rows, times, key, own));
        });
        return pasts;
    }

    Past past(Table rows, double[] times, List<String> key, int[] own) {
        NavigableMap<Double, List<Integer>> byTime = Arrays.stream(own)
                .filter(row -> !Double.isNaN(times[row]))
                .boxed()
                .collect(groupingBy(row -> times[row], TreeMap::new, Collectors.toList()));
        return new Past(
                byTime.keySet().stream().mapToDouble(Double::doubleValue).toArray(),
                values.stream()
                        .map(name -> {
                            Column.Quantity column = rows.quantity(name);
                            return byTime.entrySet().stream()
                                    .mapToDouble(at -> merged(
                                            name,
                                            key,
                                            at.getKey(),
                                            at.getValue().stream()
                                                    .mapToDouble(column::number)
                                                    .filter(value -> !Double.isNaN(value))
                                                    .toArray()))
                                    .toArray();
                        })
                        .toArray(double[][]::new));
    }

    private double merged(String column, List<String> key, double at, double[] known) {
        if (known.length > 1 && repeats == Repeats.REFUSE) {
            throw new RefusedException(
                    "'" + column + "' has several values at " + where(key, at)
                            + ". Name the columns that tell series apart with the parameter by, or set repeats=sum or repeats=mean.");
        }
        double value = known.length == 0 ? Double.NaN : known.length == 1 ? known[0] : repeats.merge(known);
        if (Math.abs(value) > 1e100) {
            throw new RefusedException("'" + column + "' is infinite or beyond 1e100 at " + where(key, at)
                    + ". Replace the value, or leave it empty.");
        }
        return value;
    }

    String where(List<String> key, double at) {
        return Phrases.quantity(timeType, at) + (key.isEmpty() ? "" : " for '" + String.join(" / ", key) + "'");
    }

    void write(Packer out) {
        out.texts(List.of(time, timeType.name(), coding.name(), every.name(), repeats.name()));
        out.texts(keys);
        out.texts(values);
    }

    static Layout read(Unpacker in) {
        List<String> words = in.texts();
        return new Layout(
                words.get(0),
                in.texts(),
                in.texts(),
                FieldType.valueOf(words.get(1)),
                TimeCoding.valueOf(words.get(2)),
                Every.valueOf(words.get(3)),
                Repeats.valueOf(words.get(4)));
    }
}
