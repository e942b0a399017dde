package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Opaque;
import org.polymine.api.Predictor;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.PluginCalls;
import org.polymine.engine.work.RunContext;

/** Has a plugin score rows with its {@link Opaque} model, and checks what comes back. */
final class OpaqueScorer {
    private final Opaque model;
    private final Algorithm<?> maker;
    private final RunContext context;
    private final Predictor predictor;

    OpaqueScorer(Opaque model, Algorithm<?> maker, RunContext context) {
        this.model = model;
        this.maker = maker;
        this.context = context;
        this.predictor = PluginCalls.guard(maker, context, () -> maker.open(model));
    }

    Predictions predict(Table rows, ColumnMatcher matcher) {
        Table matched = matched(rows, matcher);
        double[][] byRow = rows.rows() == 0
                ? new double[0][]
                : PluginCalls.guard(maker, context, () -> predictor.predict(matched, context));
        if (byRow.length != rows.rows()) {
            throw PluginCalls.faulty(
                    maker,
                    "it gave " + Cells.count(byRow.length, "prediction") + " for " + Cells.count(rows.rows(), "row")
                            + ".");
        }
        double[][] byClass = new double[model.target().labels().size()][byRow.length];
        for (int row = 0; row < byRow.length; row++) {
            double total = total(byRow[row], byClass.length);
            for (int label = 0; label < byClass.length; label++) {
                byClass[label][row] = byRow[row][label] / total;
            }
        }
        return new Predictions(model.target().labels(), byClass);
    }

    private double total(double @Nullable [] weights, int classes) {
        double total = 0;
        if (weights != null && weights.length == classes) {
            for (double weight : weights) {
                total += weight >= 0 ? weight : Double.NaN;
            }
        }
        if (!(total > 0 && Double.isFinite(total))) {
            throw PluginCalls.faulty(
                    maker,
                    "a prediction needs " + classes
                            + " finite weights that are not negative and not all zero, but it gave "
                            + Arrays.toString(weights) + ".");
        }
        return total;
    }

    /** The table that {@link Predictor#predict} is promised. */
    private Table matched(Table rows, ColumnMatcher matcher) {
        List<NamedColumn> columns = new ArrayList<>();
        for (Field input : model.inputs()) {
            NamedColumn given = NamedColumn.in(rows, input.name());
            if (input.type().isQuantity()) {
                double[] values = matcher.numbers(given, input);
                if (Arrays.stream(values).anyMatch(Double::isInfinite)) {
                    throw new RefusedException(
                            "The column '" + input.name()
                                    + "' holds an infinite value, which this model cannot score. Replace it, or leave it empty.");
                }
                columns.add(new NamedColumn(Field.of(input.name(), FieldType.NUMERIC), new Column.Numeric(values)));
            } else {
                columns.add(new NamedColumn(input, new Column.Nominal(matcher.codes(given, input))));
            }
        }
        int[] unknown = new int[rows.rows()];
        Arrays.fill(unknown, Column.Nominal.MISSING);
        columns.add(new NamedColumn(model.target(), new Column.Nominal(unknown)));
        return NamedColumn.toTable(columns);
    }
}
