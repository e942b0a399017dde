package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.engine.table.NamedColumn;

/** A classifier's probabilities for some rows. */
public final class Predictions {
    /** Sums of fractional weights that are equal on paper differ in their last bits. */
    private static final double TIE = 1e-12;

    private final List<String> classes;
    private final double[][] byClass;

    /** Takes the array, which holds a row of probabilities for each class. */
    public Predictions(List<String> classes, double[][] byClass) {
        this.classes = classes;
        this.byClass = byClass;
    }

    public List<String> classes() {
        return classes;
    }

    public double probability(int row, int label) {
        return byClass[label][row];
    }

    /** The likeliest class, the earlier of equals. */
    public int predicted(int row) {
        return likeliest(classes.size(), label -> byClass[label][row]);
    }

    public static int likeliest(int classes, IntToDoubleFunction share) {
        int best = 0;
        for (int label = 1; label < classes; label++) {
            if (share.applyAsDouble(label) > share.applyAsDouble(best) + TIE) {
                best = label;
            }
        }
        return best;
    }

    /** {@code prediction}, then {@code p_LABEL} for each class. They are ignored by default, since they leak the target. */
    public List<NamedColumn> columns() {
        List<NamedColumn> columns = new ArrayList<>();
        columns.add(new NamedColumn(
                Field.nominal("prediction", classes).withRole(Role.IGNORE),
                new Column.Nominal(IntStream.range(0, byClass[0].length)
                        .map(this::predicted)
                        .toArray())));
        for (int label = 0; label < classes.size(); label++) {
            columns.add(new NamedColumn(probabilityField(classes.get(label)), new Column.Numeric(byClass[label])));
        }
        return columns;
    }

    public static Field probabilityField(String label) {
        return Field.of("p_" + label, FieldType.NUMERIC).withRole(Role.IGNORE);
    }
}
