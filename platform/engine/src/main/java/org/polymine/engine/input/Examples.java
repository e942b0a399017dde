package org.polymine.engine.input;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/**
 * The rows that can be learned from: those with some weight and, where a target is read, a value of it.
 *
 * @param table with all its columns; a target that is read is nominal or numeric
 * @param sourceRows where each row stood in the user's table
 */
public record Examples(Table table, IntUnaryOperator sourceRows) {
    public static final int MAX_CLASSES = 1000;

    /** Measures multiply sums of weights and square errors, which must not overflow. */
    private static final double MAX_SIZE = 1e100;

    public static Examples of(Table table, Descriptor method, Aim aim, Consumer<String> warn) {
        if (table.rows() == 0) {
            throw new RefusedException("The data has no rows, so " + method.id() + " has nothing to work on.");
        }
        BitSet unusable = new BitSet();
        Table usable = table;
        if (method.function().predicts()
                || (method.can(Capability.TARGET) && table.schema().target().isPresent())) {
            NamedColumn given =
                    NamedColumn.in(table, Inputs.target(table.schema(), method).name());
            NamedColumn target = aim.settle(given) == Aim.CLASSIFICATION
                    ? classes(given, method, aim, warn)
                    : numbers(given, method, aim, warn);
            IntStream.range(0, table.rows()).filter(target.column()::isMissing).forEach(unusable::set);
            if (!unusable.isEmpty()) {
                warn.accept("Left out " + Cells.count(unusable.cardinality(), "row") + " with no '"
                        + target.field().name() + "'.");
            }
            usable = target.putIn(table);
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

    public Examples select(int[] rows) {
        return new Examples(table.select(rows), row -> sourceRows.applyAsInt(rows[row]));
    }

    /** For examples that have one. */
    public NamedColumn target() {
        return NamedColumn.in(table, table.schema().target().orElseThrow().name());
    }

    private static NamedColumn classes(NamedColumn given, Descriptor method, Aim aim, Consumer<String> warn) {
        NamedColumn classes = Categories.of(given);
        String name = given.field().name();
        int count = classes.field().labels().size();
        if (count > MAX_CLASSES) {
            throw new RefusedException(method.id() + " predicts classes, but the target '" + name + "' has "
                    + Cells.count(count, "distinct value") + " and the limit is " + MAX_CLASSES
                    + ". Choose a column of categories.");
        }
        if (given.field().type().isQuantity()) {
            warn.accept("This is classification: each of the " + count + " values of '" + name + "' is a class."
                    + (aim == Aim.AUTO && method.function().predicts() && Aim.isNumber(given.field())
                            ? " To predict a number, set task=regression."
                            : ""));
        }
        return classes;
    }

    private static NamedColumn numbers(NamedColumn given, Descriptor method, Aim aim, Consumer<String> warn) {
        String name = given.field().name();
        Inputs.requireNumber(given.field(), method);
        double[] values = ((Column.Quantity) given.column()).toDoubles();
        if (Arrays.stream(values).anyMatch(value -> Math.abs(value) > MAX_SIZE)) {
            throw new RefusedException("The target '" + name + "' holds a value that is infinite or beyond 1e100.");
        }
        if (method.function() == MiningFunction.PREDICTION && given.field().type() == FieldType.WHOLE) {
            warn.accept("This is regression: '" + name + "' is predicted as a number."
                    + (aim == Aim.AUTO ? " To predict classes, set task=classification." : ""));
        }
        return new NamedColumn(Field.of(name, FieldType.NUMERIC).withRole(Role.TARGET), new Column.Numeric(values));
    }

    private static void markWeightless(Table table, Field weight, BitSet unusable, Consumer<String> warn) {
        Column.Quantity weights = table.quantity(weight.name());
        int zeros = 0;
        for (int row = 0; row < table.rows(); row++) {
            double value = weights.number(row);
            requireWeight(weight.name(), value, row);
            if (value == 0) {
                unusable.set(row);
                zeros++;
            }
        }
        if (zeros > 0) {
            warn.accept("Left out " + Cells.count(zeros, "row") + " with a weight of 0.");
        }
    }

    /** Rows are numbered from 0. */
    public static void requireWeight(String column, double value, long row) {
        if (!(value >= 0 && value <= MAX_SIZE)) {
            throw new RefusedException("The weight '" + column + "' is "
                    + (Double.isNaN(value) ? "missing" : Cells.number(value)) + " in row " + (row + 1)
                    + ". Every weight must be a number from 0 to 1e100.");
        }
    }
}
