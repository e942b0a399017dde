package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.Ensemble;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Link;
import org.polymine.api.Table;
import org.polymine.engine.method.Library;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.RunContext;

/** Puts together the outputs of an {@link Ensemble}'s members. */
final class EnsembleScorer implements FormScorer {
    private final Ensemble ensemble;
    private final List<FormScorer> members;
    private final @Nullable FormScorer combiner;

    EnsembleScorer(Ensemble ensemble, Library library, RunContext context) {
        this.ensemble = ensemble;
        this.members = ensemble.members().stream()
                .map(member -> FormScorer.of(member, library, context))
                .toList();
        this.combiner = ensemble.combination() instanceof Ensemble.Stack stack
                ? FormScorer.of(stack.combiner(), library, context)
                : null;
    }

    @Override
    public double[][] outputs(MatchedRows rows, RunContext context) {
        if (combiner != null) {
            return combiner.outputs(new MatchedRows(stacked(rows, context), new ColumnMatcher()), context);
        }
        return ensemble.combination() instanceof Ensemble.Average average
                ? average(average.weights(), rows, context)
                : vote(((Ensemble.Vote) ensemble.combination()).weights(), rows, context);
    }

    private double[][] average(Doubles weights, MatchedRows rows, RunContext context) {
        double total = Arrays.stream(weights.toArray()).sum();
        double[][] sums = new double[ensemble.outputs()][rows.size()];
        for (int member = 0; member < members.size(); member++) {
            double[][] outputs = members.get(member).outputs(rows, context);
            for (int output = 0; output < sums.length; output++) {
                for (int row = 0; row < rows.size(); row++) {
                    sums[output][row] += weights.get(member) / total * outputs[output][row];
                }
            }
        }
        return Links.apply(Link.IDENTITY, ensemble, sums);
    }

    private double[][] vote(Doubles weights, MatchedRows rows, RunContext context) {
        double[][] sums = new double[ensemble.outputs()][rows.size()];
        for (int member = 0; member < members.size(); member++) {
            Predictions votes = new Predictions(
                    ensemble.target().labels(), members.get(member).outputs(rows, context));
            for (int row = 0; row < rows.size(); row++) {
                sums[votes.predicted(row)][row] += weights.get(member);
            }
        }
        return Links.apply(Link.SOFTMAX, ensemble, sums);
    }

    private Table stacked(MatchedRows rows, RunContext context) {
        List<NamedColumn> columns = new ArrayList<>();
        for (int member = 0; member < members.size(); member++) {
            double[][] outputs = members.get(member).outputs(rows, context);
            for (int output = 0; output < outputs.length; output++) {
                columns.add(new NamedColumn(
                        Field.of(Ensemble.Stack.column(member, output), FieldType.NUMERIC),
                        new Column.Numeric(outputs[output])));
            }
        }
        return NamedColumn.toTable(columns);
    }
}
