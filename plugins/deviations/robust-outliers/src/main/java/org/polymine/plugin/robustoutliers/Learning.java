package org.polymine.plugin.robustoutliers;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.words.Members;
import org.polymine.kernels.words.Phrases;

/** Divides the training rows into peer groups, and learns their norms. */
final class Learning {
    private final Table input;
    private final List<Field> judged;
    private final int minGroup;
    private final Context context;
    private final double[] weights;
    private final List<Column.Quantity> columns;
    private final double[] steps;

    Learning(Table input, List<Field> judged, int minGroup, Context context) {
        this.input = input;
        this.judged = judged;
        this.minGroup = minGroup;
        this.context = context;
        weights = Weights.asRows(input.weights());
        columns = judged.stream().map(field -> input.quantity(field.name())).toList();
        steps = columns.stream()
                .mapToDouble(column ->
                        Arrays.stream(column.toDoubles()).anyMatch(value -> Math.abs(value % 1) > 0) ? 0 : 1)
                .toArray();
    }

    Peers peers(List<Field> keys, List<String> warnings) {
        int[] all = IntStream.range(0, input.rows()).toArray();
        Map<Integer, Norm> overall = norms(all, 1);
        List<Map.Entry<List<String>, int[]>> groups = groups(keys);
        List<Map<Integer, Norm>> learned =
                context.parallel(groups.size(), group -> norms(groups.get(group).getValue(), minGroup));
        Map<List<String>, Map<Integer, Norm>> byKey = new LinkedHashMap<>();
        byKey.put(Peers.ALL, overall);
        long ungrouped = input.rows();
        for (int group = 0; group < groups.size(); group++) {
            if (!learned.get(group).isEmpty()) {
                byKey.put(groups.get(group).getKey(), learned.get(group));
                ungrouped -= groups.get(group).getValue().length;
            }
        }
        if (!keys.isEmpty() && ungrouped > 0) {
            warnings.add(
                    "For " + Phrases.count(ungrouped, "row") + " the peer group is unknown or has fewer than min-group="
                            + minGroup + " values, so all rows are the peers.");
        }
        return new Peers(
                judged,
                keys.stream().map(key -> Field.of(key.name(), FieldType.TEXT)).toList(),
                byKey);
    }

    /** The rows of each key, in the order of the keys. */
    private List<Map.Entry<List<String>, int[]>> groups(List<Field> keys) {
        List<Members> members =
                keys.stream().map(key -> Members.of(input, key.name())).toList();
        Map<int[], IntStream.Builder> rowsByCodes = new TreeMap<>(Arrays::compare);
        for (int each = 0; each < input.rows() && !keys.isEmpty(); each++) {
            context.checkCancelled();
            int row = each;
            int[] codes = members.stream().mapToInt(column -> column.code(row)).toArray();
            if (Arrays.stream(codes).noneMatch(code -> code == Column.Nominal.MISSING)) {
                rowsByCodes
                        .computeIfAbsent(codes, unseen -> IntStream.builder())
                        .add(row);
            }
        }
        return rowsByCodes.entrySet().stream()
                .map(group -> Map.entry(
                        IntStream.range(0, keys.size())
                                .mapToObj(key -> members.get(key).labels().get(group.getKey()[key]))
                                .toList(),
                        group.getValue().build().toArray()))
                .toList();
    }

    /** By the position of the column, for those with enough values. */
    private Map<Integer, Norm> norms(int[] rows, int fewest) {
        double[] own = Arrays.stream(rows).mapToDouble(row -> weights[row]).toArray();
        List<Optional<Norm>> learned = context.parallel(columns.size(), column -> {
            context.checkCancelled();
            return Norms.of(
                    Arrays.stream(rows).mapToDouble(columns.get(column)::number).toArray(), own, steps[column], fewest);
        });
        Map<Integer, Norm> norms = new TreeMap<>();
        for (int column = 0; column < learned.size(); column++) {
            if (learned.get(column).isPresent()) {
                norms.put(column, learned.get(column).get());
            }
        }
        return norms;
    }
}
