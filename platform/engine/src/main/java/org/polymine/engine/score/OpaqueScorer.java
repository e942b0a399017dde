package org.polymine.engine.score;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Algorithm;
import org.polymine.api.Opaque;
import org.polymine.api.Predictor;
import org.polymine.api.Table;
import org.polymine.engine.method.Library;
import org.polymine.engine.mine.MethodContext;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.PluginCalls;
import org.polymine.engine.work.RunContext;

/** Has a plugin score rows with its {@link Opaque} model, and checks what comes back. */
final class OpaqueScorer implements FormScorer {
    private final Opaque model;
    private final Algorithm<?> maker;
    private final Library library;
    private final Predictor predictor;

    OpaqueScorer(Opaque model, Algorithm<?> maker, Library library, RunContext context) {
        this.model = model;
        this.maker = maker;
        this.library = library;
        this.predictor = PluginCalls.guard(maker, context, () -> maker.open(model));
    }

    @Override
    public double[][] outputs(MatchedRows rows, RunContext context) {
        Table matched = matched(rows);
        double[][] byRow = rows.size() == 0
                ? new double[0][]
                : PluginCalls.guard(
                        maker, context, () -> predictor.predict(matched, new MethodContext(context, library)));
        if (byRow.length != rows.size()) {
            throw PluginCalls.faulty(
                    maker,
                    "it gave " + Cells.count(byRow.length, "prediction") + " for " + Cells.count(rows.size(), "row")
                            + ".");
        }
        double[][] outputs = new double[model.outputs()][byRow.length];
        for (int row = 0; row < byRow.length; row++) {
            if (model.predictsClasses()) {
                double total = total(byRow[row], outputs.length);
                for (int label = 0; label < outputs.length; label++) {
                    outputs[label][row] = byRow[row][label] / total;
                }
            } else {
                outputs[0][row] = number(byRow[row]);
            }
        }
        return outputs;
    }

    @Override
    public List<List<String>> reasons(MatchedRows rows, Predictions predictions, int count, RunContext context) {
        Table matched = matched(rows);
        List<List<String>> reasons = PluginCalls.guard(
                maker, context, () -> predictor.reasons(matched, count, new MethodContext(context, library)));
        if (!reasons.isEmpty() && reasons.size() != rows.size()) {
            throw PluginCalls.faulty(maker, "it must give reasons for every row, or for none.");
        }
        return reasons;
    }

    private double number(double @Nullable [] given) {
        if (given == null || given.length != 1 || !Double.isFinite(given[0])) {
            throw PluginCalls.faulty(
                    maker, "a prediction needs one finite number, but it gave " + Arrays.toString(given) + ".");
        }
        return given[0];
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
    private Table matched(MatchedRows rows) {
        List<NamedColumn> columns = NamedColumn.listOf(rows.forPlugin(model.inputs()));
        columns.add(NamedColumn.missing(model.target(), rows.size()));
        return NamedColumn.toTable(columns);
    }
}
