package org.polymine.plugin.lagwindows;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Deriver;
import org.polymine.api.Field;
import org.polymine.api.Ints;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.series.Cadence;
import org.polymine.kernels.series.Values;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/**
 * Works out the features of rows from their own values and the remembered ones.
 *
 * @param target its position among the lagged columns, or -1
 * @param cadence null where times are uneven, and steps count the earlier times themselves
 */
record Lagger(
        Layout layout, int target, @Nullable Cadence cadence, List<Feature> features, Map<List<String>, Past> history)
        implements Deriver {
    /** Past so many numbers, a model remembers only what the rows after its training rows need. */
    private static final long MAX_REMEMBERED = 4_000_000;

    private static final int GAPS_SHOWN = 5;

    @Override
    public List<Column> derive(Table rows, Context context) {
        double[] times = layout.times(rows);
        double[][] outputs = new double[layout.values().size() * features.size()][rows.rows()];
        Arrays.stream(outputs).forEach(output -> Arrays.fill(output, Double.NaN));
        layout.groups(rows).forEach((key, own) -> {
            Past past = past(rows, times, key, own);
            double[] steps = steps(past.times());
            for (int row : own) {
                context.checkCancelled();
                int now = Arrays.binarySearch(past.times(), times[row]);
                for (int index = 0; now >= 0 && index < features.size(); index++) {
                    Feature feature = features.get(index);
                    int from = firstAbove(steps, now, steps[now] - feature.farthest() - 1);
                    int to = firstAbove(steps, now, steps[now] - feature.nearest());
                    for (int column = 0; column < layout.values().size(); column++) {
                        outputs[column * features.size() + index][row] = feature.of(past.values(column), from, to);
                    }
                }
            }
        });
        return Arrays.stream(outputs).<Column>map(Column.Numeric::new).toList();
    }

    /** The first group has each key's first time after its last known value, and so on. */
    @Override
    public List<Ints> awaited(Table rows, Context context) {
        double[] times = layout.times(rows);
        int nearest = features.stream().mapToInt(Feature::nearest).min().orElseThrow();
        Map<Integer, IntStream.Builder> groups = new TreeMap<>();
        layout.groups(rows).forEach((key, own) -> {
            context.checkCancelled();
            Past past = past(rows, times, key, own);
            double[] steps = steps(past.times());
            int[] known = Values.known(past.values(target));
            for (int row : own) {
                int now = Arrays.binarySearch(past.times(), times[row]);
                if (known.length > 0
                        && now > known[known.length - 1]
                        && steps[now] + nearest <= steps[steps.length - 1]) {
                    groups.computeIfAbsent(now - known[known.length - 1], depth -> IntStream.builder())
                            .add(row);
                }
            }
        });
        return groups.values().stream()
                .map(group -> Ints.of(group.build().toArray()))
                .toList();
    }

    /**
     * The training rows that lie far enough into their series for the farthest lag that costs at most a third of them.
     * A learner would take the others' missing past for an average one, and bend its model to that.
     */
    int[] warmedUp(Table rows) {
        double[] times = layout.times(rows);
        double[] ages = new double[rows.rows()];
        layout.groups(rows).forEach((key, own) -> {
            double[] all = requireNonNull(history.get(key)).times();
            double[] steps = steps(all);
            Arrays.stream(own)
                    .filter(row -> !Double.isNaN(times[row]))
                    .forEach(row -> ages[row] = steps[Arrays.binarySearch(all, times[row])]);
        });
        double third = Arrays.stream(ages).sorted().toArray()[ages.length / 3];
        int reach = features.stream()
                .mapToInt(Feature::nearest)
                .filter(lag -> lag <= third)
                .max()
                .orElse(0);
        return IntStream.range(0, ages.length).filter(row -> ages[row] >= reach).toArray();
    }

    private Past past(Table rows, double[] times, List<String> key, int[] own) {
        Past given = layout.past(rows, times, key, own);
        return history.containsKey(key) ? history.get(key).updatedBy(given) : given;
    }

    /** How many steps each time lies after the first. */
    private double[] steps(double[] times) {
        double[] steps = new double[times.length];
        for (int at = 1; at < steps.length; at++) {
            steps[at] = steps[at - 1] + (cadence == null ? 1 : cadence.between(times[at - 1], times[at]));
        }
        return steps;
    }

    /** Steps are whole, so the search never meets the half that it looks for. */
    private static int firstAbove(double[] steps, int end, double limit) {
        return -Arrays.binarySearch(steps, 0, end, limit + 0.5) - 1;
    }

    List<String> notes() {
        if (cadence == null) {
            return List.of(
                    "The times are not evenly spaced, so a step back is the time before, however long ago. To count days or months, set every.");
        }
        List<String> gaps = new ArrayList<>();
        history.forEach((key, past) -> IntStream.range(1, past.times().length)
                .filter(at -> cadence.between(past.times()[at - 1], past.times()[at]) > 1)
                .forEach(at -> gaps.add(layout.where(key, past.times()[at - 1]))));
        return gaps.isEmpty()
                ? List.of()
                : List.of("Lags into gaps are missing, and windows use the values that they have. In steps of "
                        + cadence.describe() + ", there is a gap after "
                        + gaps.stream().limit(GAPS_SHOWN).collect(joining(", "))
                        + (gaps.size() > GAPS_SHOWN ? " and " + (gaps.size() - GAPS_SHOWN) + " more." : "."));
    }

    byte[] bytes() {
        Packer out = new Packer();
        layout.write(out);
        out.whole(cadence != null ? 1 : 0);
        if (cadence != null) {
            out.text(cadence.unit().name());
            out.number(cadence.step());
        }
        out.whole(features.size());
        for (Feature feature : features) {
            out.text(feature.statistic().name());
            out.whole(feature.nearest());
            out.whole(feature.farthest());
        }
        long numbers =
                history.values().stream().mapToLong(past -> past.times().length).sum()
                        * (layout.values().size() + 1);
        int kept = numbers <= MAX_REMEMBERED
                ? Integer.MAX_VALUE
                : features.stream().mapToInt(Feature::farthest).max().orElseThrow();
        out.whole(history.size());
        for (Map.Entry<List<String>, Past> series : history.entrySet()) {
            out.texts(series.getKey());
            series.getValue().write(out, kept);
        }
        return out.bytes();
    }

    static Lagger read(Unpacker in, List<Field> inputs) {
        Layout layout = Layout.read(in);
        Cadence cadence = in.whole() == 1
                ? new Cadence(layout.timeType(), Cadence.Unit.valueOf(in.text()), in.number(), 1)
                : null;
        List<Feature> features = new ArrayList<>();
        for (int left = in.whole(); left > 0; left--) {
            features.add(new Feature(Feature.Statistic.valueOf(in.text()), in.whole(), in.whole()));
        }
        Map<List<String>, Past> history = new HashMap<>();
        for (int left = in.whole(); left > 0; left--) {
            history.put(in.texts(), Past.read(in, layout.values().size()));
        }
        return new Lagger(
                layout,
                targetAmong(inputs.subList(1 + layout.keys().size(), inputs.size())),
                cadence,
                features,
                history);
    }

    static int targetAmong(List<Field> values) {
        return values.stream().map(Field::role).toList().indexOf(Role.TARGET);
    }
}
