package org.polymine.plugin.cba;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.rules.Levels;
import org.polymine.kernels.rules.TrainingRows;

/** Picks rules by database coverage, as the paper's M1 does. */
final class Coverage {
    /** Sums that are equal on paper differ by less than this share of the weight. */
    private static final double TIE = 1e-12;

    private final TrainingRows data;
    private final List<Levels> columns;
    private final Context context;
    private final Map<List<Integer>, BitSet> rowsOfTests = new HashMap<>();
    private boolean cutShort;

    Coverage(TrainingRows data, List<Levels> columns, Context context) {
        this.data = data;
        this.columns = columns;
        this.context = context;
    }

    /** The shortest list that, with the commonest class for the rest, makes the fewest errors. */
    List<ClassRule> select(List<ClassRule> candidates, int most) {
        BitSet left = new BitSet();
        left.set(0, data.size());
        double[] leftWeights = data.classWeights(data.all());
        double tie = TIE * Arrays.stream(leftWeights).sum();
        List<ClassRule> taken = new ArrayList<>();
        double ruleErrors = 0;
        double fewestErrors = Double.POSITIVE_INFINITY;
        int bestSize = 0;
        for (ClassRule rule : candidates) {
            context.checkCancelled();
            int[] rows = covered(rule, left);
            if (Arrays.stream(rows).noneMatch(row -> data.classOf(row) == rule.label())) {
                continue;
            } else if (taken.size() == most) {
                cutShort = true;
                break;
            }
            taken.add(rule);
            for (int row : rows) {
                left.clear(row);
                leftWeights[data.classOf(row)] -= data.weight(row);
                ruleErrors += data.classOf(row) == rule.label() ? 0 : data.weight(row);
            }
            double errors = ruleErrors + Arrays.stream(leftWeights).sum() - leftWeights[Weights.heaviest(leftWeights)];
            if (errors < fewestErrors - tie) {
                fewestErrors = errors;
                bestSize = taken.size();
            }
        }
        return taken.subList(0, bestSize);
    }

    /** Whether the limit kept a rule out. */
    boolean wasCutShort() {
        return cutShort;
    }

    private int[] covered(ClassRule rule, BitSet left) {
        BitSet rows = (BitSet) left.clone();
        for (int test = 0; test < rule.length(); test++) {
            rows.and(rowsOf(rule.column(test), rule.level(test)));
        }
        return rows.stream().toArray();
    }

    private BitSet rowsOf(int column, int level) {
        return rowsOfTests.computeIfAbsent(List.of(column, level), unused -> {
            BitSet rows = new BitSet();
            IntStream.range(0, data.size())
                    .filter(row -> columns.get(column).code(row) == level)
                    .forEach(rows::set);
            return rows;
        });
    }
}
