package org.polymine.kernels.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.RuleSet.Among;
import org.polymine.api.RuleSet.Compare;
import org.polymine.api.RuleSet.Condition;
import org.polymine.api.Table;
import org.polymine.kernels.bins.EntropyCuts;
import org.polymine.kernels.bins.Weights;

/** The rows that rules are learned from or measured on. */
public final class TrainingRows {
    private final List<Field> inputs;
    private final List<Column> columns;
    private final Field target;
    private final int[] classes;
    private final double[] givenWeights;
    private final double[] weights;

    /** Conditions may test any input. */
    public TrainingRows(Table table) {
        this(table, table.schema().withRole(Role.INPUT));
    }

    /** Conditions may test these inputs, whose labels begin with those that the table gives them. */
    public TrainingRows(Table table, List<Field> inputs) {
        this.inputs = inputs;
        this.columns = inputs.stream().map(input -> table.column(input.name())).toList();
        this.target = table.schema().target().orElseThrow();
        this.classes = table.nominal(target.name()).toArray();
        this.givenWeights = table.weights();
        this.weights = Weights.asRows(givenWeights);
    }

    public List<Field> inputs() {
        return inputs;
    }

    public Column column(int input) {
        return columns.get(input);
    }

    public Field target() {
        return target;
    }

    public int classCount() {
        return target.labels().size();
    }

    public int size() {
        return classes.length;
    }

    public int[] all() {
        return IntStream.range(0, size()).toArray();
    }

    public int classOf(int row) {
        return classes[row];
    }

    /** How many rows it {@linkplain Weights#asRows counts as}. */
    public double weight(int row) {
        return weights[row];
    }

    /** A fresh copy of what all rows count as. */
    public double[] weights() {
        return weights.clone();
    }

    /** Its weight as the user gave it, for reports. */
    public double givenWeight(int row) {
        return givenWeights[row];
    }

    public double[] classWeights(int[] rows) {
        double[] sums = new double[classCount()];
        for (int row : rows) {
            sums[classes[row]] += weights[row];
        }
        return sums;
    }

    public EntropyCuts entropyCuts(Context context) {
        return new EntropyCuts(classes, classCount(), weights, context);
    }

    /** Those of the rows for which all conditions hold. */
    public int[] matching(int[] rows, List<Condition> conditions) {
        int[] kept = rows.clone();
        int count = kept.length;
        for (Condition condition : conditions) {
            IntPredicate holds = test(condition);
            int before = count;
            count = 0;
            for (int index = 0; index < before; index++) {
                kept[count] = kept[index];
                count += holds.test(kept[index]) ? 1 : 0;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** The rows that are not among {@code taken}. */
    public static int[] without(int[] rows, int[] taken) {
        BitSet gone = new BitSet();
        Arrays.stream(taken).forEach(gone::set);
        return Arrays.stream(rows).filter(row -> !gone.get(row)).toArray();
    }

    /** Whether a condition holds for a row. */
    public IntPredicate test(Condition condition) {
        Column column = columns.get(condition.input());
        if (condition instanceof Compare compare) {
            Column.Quantity values = (Column.Quantity) column;
            return row -> compare.operator().holds(values.number(row), compare.value());
        } else if (condition instanceof Among among) {
            Column.Nominal codes = (Column.Nominal) column;
            BitSet labels = new BitSet();
            Arrays.stream(among.labels().toArray()).forEach(labels::set);
            return row -> !codes.isMissing(row) && labels.get(codes.code(row));
        }
        return column::isMissing;
    }
}
