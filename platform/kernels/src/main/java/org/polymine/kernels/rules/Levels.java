package org.polymine.kernels.rules;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RuleSet.Compare;
import org.polymine.api.RuleSet.Condition;
import org.polymine.api.RuleSet.Operator;
import org.polymine.kernels.bins.Bins;
import org.polymine.kernels.bins.Distribution;

/** An input as a few levels, which are its labels or intervals of its numbers. */
public final class Levels {
    private final int input;
    private final int count;
    private final int[] codes;
    private final @Nullable Doubles cuts;

    private Levels(int input, int count, int[] codes, @Nullable Doubles cuts) {
        this.input = input;
        this.count = count;
        this.codes = codes;
        this.cuts = cuts;
    }

    /** Those of the inputs that have at least two values. */
    public static List<Levels> of(
            TrainingRows data, BiFunction<FieldType, Distribution, Bins> cutter, Context context) {
        double[] weights = data.weights();
        List<Levels> all = context.parallel(data.inputs().size(), input -> {
            Field field = data.inputs().get(input);
            if (data.column(input) instanceof Column.Nominal labels) {
                return new Levels(input, field.labels().size(), labels.toArray(), null);
            }
            double[] values = ((Column.Quantity) data.column(input)).toDoubles();
            Bins bins = cutter.apply(field.type(), new Distribution(values, weights));
            return new Levels(input, bins.count(), bins.codes(values), bins.cuts());
        });
        return all.stream()
                .filter(levels -> Arrays.stream(levels.codes)
                                .filter(code -> code >= 0)
                                .distinct()
                                .limit(2)
                                .count()
                        == 2)
                .toList();
    }

    /** The position among the inputs. */
    public int input() {
        return input;
    }

    public int count() {
        return count;
    }

    /** Whether the levels are ascending intervals. */
    public boolean isOrdered() {
        return cuts != null;
    }

    /** A row's level, or -1 where its value is missing. */
    public int code(int row) {
        return codes[row];
    }

    /** Holds for an interval and those below it. The last interval has no such bound. */
    public Condition upTo(int level) {
        return new Compare(input, Operator.AT_MOST, requireNonNull(cuts).get(level));
    }

    /** Holds for the intervals above this one. */
    public Condition above(int level) {
        return new Compare(input, Operator.MORE, requireNonNull(cuts).get(level));
    }
}
