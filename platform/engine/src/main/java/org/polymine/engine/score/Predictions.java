package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.engine.table.NamedColumn;

/** What a model says of some rows: a probability for each class, or a number. */
public final class Predictions {
    /** Sums of fractional weights that are equal on paper differ in their last bits. */
    public static final double TIE = 1e-12;

    private final List<String> classes;
    private final double[][] outputs;
    private final IntUnaryOperator choice;

    /**
     * Takes the array, which holds a row for each output.
     *
     * @param classes empty for a numeric target
     */
    public Predictions(List<String> classes, double[][] outputs) {
        this(classes, outputs, row -> likeliest(classes.size(), label -> outputs[label][row]));
    }

    /** {@code choice} gives each row's class. */
    public Predictions(List<String> classes, double[][] outputs, IntUnaryOperator choice) {
        this.classes = classes;
        this.outputs = outputs;
        this.choice = choice;
    }

    public List<String> classes() {
        return classes;
    }

    public boolean areNumbers() {
        return classes.isEmpty();
    }

    public int rows() {
        return outputs[0].length;
    }

    public double number(int row) {
        return outputs[0][row];
    }

    public double probability(int row, int label) {
        return outputs[label][row];
    }

    /** For each output, a number for each row. Not to be changed. */
    public double[][] outputs() {
        return outputs;
    }

    public int predicted(int row) {
        return choice.applyAsInt(row);
    }

    /** The earlier of equals. */
    public static int likeliest(int classes, IntToDoubleFunction share) {
        int best = 0;
        double most = share.applyAsDouble(0);
        for (int label = 1; label < classes; label++) {
            double own = share.applyAsDouble(label);
            if (own > most + TIE) {
                best = label;
                most = own;
            }
        }
        return best;
    }

    /** {@code prediction}, then {@code p_LABEL} for each class. They are ignored by default, since they leak the target. */
    public List<NamedColumn> columns() {
        List<NamedColumn> columns = new ArrayList<>();
        columns.add(
                areNumbers()
                        ? new NamedColumn(
                                Field.of("prediction", FieldType.NUMERIC).withRole(Role.IGNORE),
                                new Column.Numeric(outputs[0]))
                        : new NamedColumn(
                                Field.nominal("prediction", classes).withRole(Role.IGNORE),
                                new Column.Nominal(IntStream.range(0, rows())
                                        .map(this::predicted)
                                        .toArray())));
        for (int label = 0; label < classes.size(); label++) {
            columns.add(new NamedColumn(probabilityField(classes.get(label)), new Column.Numeric(outputs[label])));
        }
        return columns;
    }

    public static Field probabilityField(String label) {
        return Field.of("p_" + label, FieldType.NUMERIC).withRole(Role.IGNORE);
    }
}
