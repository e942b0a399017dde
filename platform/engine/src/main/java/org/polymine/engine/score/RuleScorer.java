package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Link;
import org.polymine.api.RuleSet;
import org.polymine.engine.work.RunContext;

/** Fires the rules of a {@link RuleSet}. */
final class RuleScorer implements FormScorer {
    private final RuleSet model;

    RuleScorer(RuleSet model) {
        this.model = model;
    }

    /** Hears of each rule that fires for a row. */
    private interface Listener {
        void fired(RuleSet.Rule rule, int row);
    }

    @Override
    public double[][] outputs(MatchedRows rows, RunContext context) {
        double[][] votes = new double[model.outputs()][rows.size()];
        fire(rows, context, (rule, row) -> {
            for (int label = 0; label < votes.length; label++) {
                votes[label][row] += rule.votes().get(label);
            }
        });
        return Links.apply(Link.IDENTITY, model, votes);
    }

    /** The rules that fired, those with most votes for the prediction first. */
    @Override
    public List<List<String>> reasons(MatchedRows rows, Predictions predictions, int count, RunContext context) {
        List<List<RuleSet.Rule>> fired = Stream.<List<RuleSet.Rule>>generate(ArrayList::new)
                .limit(rows.size())
                .toList();
        fire(rows, context, (rule, row) -> fired.get(row).add(rule));
        return IntStream.range(0, rows.size())
                .mapToObj(row -> fired.get(row).stream()
                        .sorted(Comparator.comparingDouble(rule -> -rule.votes().get(predictions.predicted(row))))
                        .limit(count)
                        .map(rule -> RuleText.sentence(model, rule, predictions.predicted(row)))
                        .toList())
                .toList();
    }

    private void fire(MatchedRows rows, RunContext context, Listener listener) {
        BitSet settled = new BitSet(rows.size());
        for (RuleSet.Rule rule : model.rules()) {
            context.checkCancelled();
            IntPredicate[] tests = rule.conditions().stream()
                    .map(condition -> test(condition, rows))
                    .toArray(IntPredicate[]::new);
            for (int row = 0; row < rows.size(); row++) {
                if ((model.firing() == RuleSet.Firing.ALL || !settled.get(row)) && allHold(tests, row)) {
                    settled.set(row);
                    listener.fired(rule, row);
                }
            }
        }
        for (int row = settled.nextClearBit(0); row < rows.size(); row = settled.nextClearBit(row + 1)) {
            listener.fired(model.otherwise(), row);
        }
    }

    private static boolean allHold(IntPredicate[] tests, int row) {
        for (IntPredicate test : tests) {
            if (!test.test(row)) {
                return false;
            }
        }
        return true;
    }

    private IntPredicate test(RuleSet.Condition condition, MatchedRows rows) {
        Field input = model.inputs().get(condition.input());
        if (condition instanceof RuleSet.Compare compare) {
            double[] values = rows.numbers(input);
            return row -> compare.operator().holds(values[row], compare.value());
        } else if (condition instanceof RuleSet.Among among) {
            int[] codes = rows.codes(input);
            BitSet labels = new BitSet();
            Arrays.stream(among.labels().toArray()).forEach(labels::set);
            return row -> codes[row] != Column.Nominal.MISSING && labels.get(codes[row]);
        }
        return rows.missing(input);
    }
}
