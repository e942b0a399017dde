package org.polymine.kernels.deviations;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.kernels.words.Phrases;

/** The pieces of a reason why a row stands out. */
public final class Remarks {
    private static final int DIGITS = 4;
    private static final int TYPED_DIGITS = 8;
    private static final int MOST_DECIMALS = 8;

    /** A column is named if it weighs at least this share of the weightiest. */
    private static final double WORTH_NAMING = 0.4;

    private Remarks() {}

    /** Such as "amount is 950". */
    public static String state(Field field, Column column, int row) {
        if (column.isMissing(row)) {
            return field.name() + (field.type().isQuantity() ? " is missing" : " is missing or new");
        }
        return field.name() + " is "
                + (column instanceof Column.Quantity numbers
                        ? spell(field, shortened(numbers.number(row)))
                        : field.labels().get(((Column.Nominal) column).code(row)));
    }

    /** A computed value, such as a ratio, loses the digits that no one would have typed. */
    private static double shortened(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        return exact.scale() > MOST_DECIMALS && exact.precision() > TYPED_DIGITS
                ? exact.round(new MathContext(Math.max(TYPED_DIGITS, exact.precision() - exact.scale() + 2)))
                        .doubleValue()
                : value;
    }

    /** A usual value, with as many digits as tell it from the row's own, and all those before the point. */
    public static String usual(Field field, double usual, double own) {
        double apart = Math.abs(usual / (own - usual));
        double needed = Math.max(Double.isFinite(apart) ? Math.log10(apart) + 2 : 0, Math.log10(Math.abs(usual)));
        int digits = (int) Math.max(DIGITS, Math.ceil(needed));
        return spell(field, new BigDecimal(usual, new MathContext(digits)).doubleValue());
    }

    /** A value beyond any calendar is given as its number. */
    private static String spell(Field field, double value) {
        boolean inCalendar = Math.abs(value) < (field.type() == FieldType.DATE ? 1e9 : Long.MAX_VALUE);
        return Phrases.quantity(inCalendar ? field.type() : FieldType.NUMERIC, value);
    }

    /** The positions of the greatest of some weights above 0, without any that the first dwarfs. */
    public static IntStream weightiest(double[] weights, int count) {
        double least = WORTH_NAMING * Arrays.stream(weights).max().orElse(0);
        return IntStream.range(0, weights.length)
                .filter(index -> weights[index] > 0 && weights[index] >= least)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -weights[index]))
                .limit(count)
                .mapToInt(Integer::intValue);
    }

    /** Whether a row has no value at all, and so cannot be judged. */
    public static boolean isBlank(List<Column> columns, int row) {
        for (Column column : columns) {
            if (!column.isMissing(row)) {
                return false;
            }
        }
        return true;
    }
}
