package org.polymine.plugin.c45;

import java.util.Arrays;
import org.polymine.api.Column;
import org.polymine.api.Field;

/** An input column as small whole codes: zero for a gap, and otherwise one more than the label or the value's rank. */
final class Attribute {
    static final int MISSING = 0;

    /** How far above a midpoint a value may lie, as a share of the gap, and still count as on it. */
    private static final double MIDPOINT_SLACK = 1e-9;

    final Field field;
    final int[] codes;
    /** The number of labels, or of distinct numbers. */
    final int distinct;

    private final double[] sortedValues;

    private Attribute(Field field, int[] codes, int distinct, double[] sortedValues) {
        this.field = field;
        this.codes = codes;
        this.distinct = distinct;
        this.sortedValues = sortedValues;
    }

    static Attribute of(Field field, Column column) {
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
        for (int row : Radix.rowsByValue(values)) {
            if (distinct == 0 || values[row] != sorted[distinct - 1]) {
                // Adding zero turns -0.0 into 0.0.
                sorted[distinct++] = values[row] + 0.0;
            }
            codes[row] = distinct;
        }
        return new Attribute(field, codes, distinct, Arrays.copyOf(sorted, distinct));
    }

    boolean isNumeric() {
        return field.type().isQuantity();
    }

    double value(int code) {
        return sortedValues[code - 1];
    }

    /** The code of the greatest value in all the data that does not exceed the midpoint of two values. */
    int thresholdBetween(int lowerCode, int upperCode) {
        double halfGap = value(upperCode) / 2 - value(lowerCode) / 2;
        double midpoint = value(lowerCode) + halfGap;
        // Decimals such as 0.1, 0.2 and 0.3 are evenly spaced only to within rounding.
        double reach = midpoint + Math.max(halfGap * MIDPOINT_SLACK, Math.min(2 * Math.ulp(midpoint), halfGap * 1e-3));
        int found = Arrays.binarySearch(sortedValues, lowerCode - 1, upperCode - 1, reach);
        return found >= 0 ? found + 1 : -found - 1;
    }
}
