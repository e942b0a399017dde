package org.polymine.plugin.explainchange;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The two periods that are compared.
 *
 * @param side of a row: 0 for before, 1 for after, and otherwise negative
 * @param moment of a row: the rank of its date, or 0 where there are no dates
 * @param lengths null where they are equal or unknown
 * @param shortfalls sentences on periods that the data covers only in part
 * @param likeForLike where the later period is cut short, the rows up to the same point in each
 */
record Periods(
        String before,
        String after,
        IntUnaryOperator side,
        IntUnaryOperator moment,
        @Nullable Lengths lengths,
        List<String> shortfalls,
        @Nullable IntPredicate likeForLike) {
    /** In days, or in the weeks or months for which there are rows. */
    record Lengths(long before, long after, String unit) {}

    /** How many times as long the later period is. */
    double stretch() {
        return lengths == null ? 1 : (double) lengths.after() / lengths.before();
    }

    String unit() {
        return lengths == null ? "period" : lengths.unit();
    }
}
