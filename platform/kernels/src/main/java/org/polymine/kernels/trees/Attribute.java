package org.polymine.kernels.trees;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.polymine.api.Column;
import org.polymine.api.Field;

/** An input column as small whole codes: zero for a gap, and otherwise one more than the label or the value's rank. */
public final class Attribute {
    public static final int MISSING = 0;

    /** The decimal places that a double always keeps after its first digit. */
    private static final int SURE_PLACES = 14;

    /** All those that a double holds exactly. */
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(23).toArray();

    public final Field field;
    public final int[] codes;
    /** The number of labels, or of distinct numbers. */
    public final int distinct;

    private final double[] sortedValues;

    private Attribute(Field field, int[] codes, int distinct, double[] sortedValues) {
        this.field = field;
        this.codes = codes;
        this.distinct = distinct;
        this.sortedValues = sortedValues;
    }

    public static Attribute of(Field field, Column column) {
        if (column instanceof Column.Nominal nominal) {
            int[] codes = new int[nominal.size()];
            Arrays.setAll(codes, row -> nominal.code(row) + 1);
            return new Attribute(field, codes, field.labels().size(), new double[0]);
        }
        return ranked(field, ((Column.Quantity) column).toDoubles());
    }

    private static Attribute ranked(Field field, double[] values) {
        int[] codes = new int[values.length];
        double[] sorted = new double[values.length];
        int distinct = 0;
        for (int row : Radix.order(values)) {
            if (distinct == 0 || values[row] != sorted[distinct - 1]) {
                // Adding zero turns -0.0 into 0.0.
                sorted[distinct++] = values[row] + 0.0;
            }
            codes[row] = distinct;
        }
        return new Attribute(field, codes, distinct, Arrays.copyOf(sorted, distinct));
    }

    public boolean isNumeric() {
        return field.type().isQuantity();
    }

    public double value(int code) {
        return sortedValues[code - 1];
    }

    /** The code of the greatest value that does not exceed a limit, among the codes from one up to but not another. */
    public int codeAtMost(double limit, int fromCode, int toCode) {
        int found = Arrays.binarySearch(sortedValues, fromCode - 1, toCode - 1, limit);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /**
     * Halfway between two values, and always below the upper. It is the midpoint of the decimals that users typed: that of
     * 0.1 and 0.7 is 0.4, which plain arithmetic just misses.
     */
    public double midpoint(int lowerCode, int upperCode) {
        double lower = value(lowerCode);
        double upper = value(upperCode);
        double middle = lower / 2 + upper / 2;
        double size = Math.max(Math.abs(lower), Math.abs(upper));
        int places = SURE_PLACES - (int) Math.floor(Math.log10(size));
        if (places >= 0 && places < POWERS_OF_TEN.length) {
            double decimal = Math.rint(middle * POWERS_OF_TEN[places]) / POWERS_OF_TEN[places];
            middle = Math.abs(decimal - middle) <= 2 * Math.ulp(size) ? decimal + 0.0 : middle;
        }
        return middle >= lower && middle < upper ? middle : lower;
    }
}
