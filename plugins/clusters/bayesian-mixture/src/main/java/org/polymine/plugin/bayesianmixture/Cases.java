package org.polymine.plugin.bayesianmixture;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Weights;

/** Rows as a mixture reads them, with those that have the same gaps among their numbers side by side. */
final class Cases {
    /** A new row's number counts as no farther out than this, in deviations, so that its likelihood stays above 0. */
    private static final double FARTHEST = 1e100;

    /** Each case's row in the table. */
    final int[] rows;

    /** Standardised; a gap is NaN. */
    final double[][] numbers;

    /** For each column of categories, a slot or {@link Column.Nominal#MISSING}. */
    final int[][] slots;

    final double[] weights;

    /** The numbers that each case lacks. Cases with the same gaps share the very object. */
    final BitSet[] gaps;

    /** What turns the log-likelihood of the standardised numbers into that of the given ones. */
    final double logUnits;

    Cases(Attributes attributes, Table table, Context context) {
        List<Column.Quantity> quantities = IntStream.range(0, attributes.numbers.length)
                .mapToObj(
                        index -> table.quantity(attributes.number(index).field().name()))
                .toList();
        Map<BitSet, IntStream.Builder> byGaps = new LinkedHashMap<>();
        for (int row = 0; row < table.rows(); row++) {
            context.checkCancelled();
            BitSet lacking = new BitSet(0);
            for (int index = 0; index < quantities.size(); index++) {
                lacking.set(index, quantities.get(index).isMissing(row));
            }
            byGaps.computeIfAbsent(lacking, unseen -> IntStream.builder()).add(row);
        }
        rows = new int[table.rows()];
        gaps = new BitSet[rows.length];
        int next = 0;
        for (Map.Entry<BitSet, IntStream.Builder> alike : byGaps.entrySet()) {
            for (int row : alike.getValue().build().toArray()) {
                gaps[next] = alike.getKey();
                rows[next++] = row;
            }
        }
        double[] rowWeights = Weights.asRows(table.weights());
        weights = Arrays.stream(rows).mapToDouble(row -> rowWeights[row]).toArray();
        numbers = new double[rows.length][quantities.size()];
        double units = 0;
        for (int column = 0; column < quantities.size(); column++) {
            units -= standardise(column, attributes.number(column), quantities.get(column));
        }
        logUnits = units;
        slots = new int[rows.length][attributes.categories.length];
        for (int column = 0; column < attributes.categories.length; column++) {
            Column.Nominal labels = table.nominal(attributes.category(column).name());
            int[] slotOfLabel = attributes.slotsOfLabels(column);
            for (int index = 0; index < rows.length; index++) {
                int code = labels.code(rows[index]);
                slots[index][column] = code == Column.Nominal.MISSING ? code : slotOfLabel[code];
            }
        }
    }

    /** Returns the logarithm of the divisor, once for each known value. */
    private double standardise(int column, Clusters.Axis axis, Column.Quantity values) {
        double known = 0;
        for (int index = 0; index < rows.length; index++) {
            double value = (values.number(rows[index]) - axis.mean()) / axis.scale();
            numbers[index][column] = Math.max(-FARTHEST, Math.min(FARTHEST, value));
            known += Double.isNaN(value) ? 0 : weights[index];
        }
        return known * Math.log(axis.scale());
    }

    int size() {
        return rows.length;
    }

    double totalWeight() {
        return Arrays.stream(weights).sum();
    }
}
