package org.polymine.engine.input;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/**
 * The rows that can be learned from: those with some weight and, for a classifier, a known class.
 *
 * @param table with all its columns; a classifier's target is nominal
 * @param sourceRows where each row stood in the user's table
 */
public record Examples(Table table, IntUnaryOperator sourceRows) {
    public static final int MAX_CLASSES = 1000;
    /** Measures multiply sums of weights, which must not overflow. */
    private static final double MAX_WEIGHT = 1e100;

    public static Examples of(Table table, Descriptor method, Consumer<String> warn) {
        if (table.rows() == 0) {
            throw new RefusedException("The data has no rows, so " + method.id() + " has nothing to work on.");
        }
        BitSet unusable = new BitSet();
        Table usable = table;
        if (method.function() == MiningFunction.CLASSIFICATION) {
            usable = withClasses(table, Inputs.target(table.schema(), method), method, unusable, warn);
        }
        Inputs.weight(table.schema(), method).ifPresent(weight -> markWeightless(table, weight, unusable, warn));
        if (unusable.isEmpty()) {
            return new Examples(usable, IntUnaryOperator.identity());
        }
        int[] rows = IntStream.range(0, table.rows())
                .filter(row -> !unusable.get(row))
                .toArray();
        if (rows.length == 0) {
            throw new RefusedException("No row can be learned from: each lacks a target or has a weight of 0.");
        }
        return new Examples(usable.select(rows), row -> rows[row]);
    }

    private static Table withClasses(
            Table table, Field target, Descriptor method, BitSet unusable, Consumer<String> warn) {
        NamedColumn classes = Categories.of(NamedColumn.in(table, target.name()));
        int count = classes.field().labels().size();
        if (count > MAX_CLASSES) {
            throw new RefusedException(method.id() + " predicts classes, but the target '" + target.name() + "' has "
                    + Cells.count(count, "distinct value") + " and the limit is " + MAX_CLASSES
                    + ". Choose a column of categories.");
        }
        if (target.type().isQuantity()) {
            warn.accept(
                    "This is classification: each of the " + count + " values of '" + target.name() + "' is a class.");
        }
        IntStream.range(0, table.rows()).filter(classes.column()::isMissing).forEach(unusable::set);
        if (!unusable.isEmpty()) {
            warn.accept("Left out " + Cells.count(unusable.cardinality(), "row") + " with no '" + target.name() + "'.");
        }
        List<NamedColumn> columns = NamedColumn.listOf(table);
        columns.set(table.schema().indexOf(target.name()), classes);
        return NamedColumn.toTable(columns);
    }

    private static void markWeightless(Table table, Field weight, BitSet unusable, Consumer<String> warn) {
        Column.Quantity weights = table.quantity(weight.name());
        int zeros = 0;
        for (int row = 0; row < table.rows(); row++) {
            double value = weights.number(row);
            if (!(value >= 0 && value <= MAX_WEIGHT)) {
                throw new RefusedException("The weight '" + weight.name() + "' is "
                        + (Double.isNaN(value) ? "missing" : Cells.number(value)) + " in row " + (row + 1)
                        + ". Every weight must be a number from 0 to 1e100.");
            }
            if (value == 0) {
                unusable.set(row);
                zeros++;
            }
        }
        if (zeros > 0) {
            warn.accept("Left out " + Cells.count(zeros, "row") + " with a weight of 0.");
        }
    }
}
