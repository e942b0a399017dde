package org.polymine.kernels.series;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;

/** How a column spells its times. The reader takes all but the first for numbers or words; here they become dates. */
public enum TimeCoding {
    PLAIN,
    /** As in 202403. */
    YEAR_MONTH,
    /** As in 20240315. */
    YEAR_MONTH_DAY,
    /** As in 2024-Q1 or Q1 2024. */
    QUARTER;

    private static final Pattern QUARTERS = Pattern.compile("(?i)(\\d{4})[ /-]?Q([1-4])|Q([1-4])[ /-]?(\\d{4})");

    /** Empty for a column that holds no times. */
    static Optional<TimeCoding> of(Table table, Field field) {
        Column column = table.column(field.name());
        int position = table.schema().indexOf(field.name());
        List<TimeCoding> possible = field.type() == FieldType.WHOLE
                ? List.of(YEAR_MONTH, YEAR_MONTH_DAY)
                : field.type().isQuantity() ? List.of() : List.of(QUARTER);
        int[] known = IntStream.range(0, table.rows())
                .filter(row -> !column.isMissing(row))
                .toArray();
        return possible.stream()
                .filter(coding -> known.length > 0
                        && Arrays.stream(known).allMatch(row -> !Double.isNaN(coding.read(table, position, row))))
                .findFirst()
                .or(() -> field.type().isQuantity() ? Optional.of(PLAIN) : Optional.empty());
    }

    /** NaN where there is none. */
    public double[] times(Table table, String column) {
        int position = table.schema().indexOf(column);
        double[] times = new double[table.rows()];
        for (int row = 0; row < times.length; row++) {
            times[row] = read(table, position, row);
            if (!Double.isFinite(times[row]) && !table.columns().get(position).isMissing(row)) {
                throw new RefusedException(
                        "In '" + column + "', " + table.value(row, position) + " is not a time like the others.");
            }
        }
        return times;
    }

    private double read(Table table, int column, int row) {
        if (this == QUARTER) {
            Matcher quarter = QUARTERS.matcher(String.valueOf(table.value(row, column)));
            boolean matches = quarter.matches();
            boolean yearFirst = matches && quarter.group(1) != null;
            return matches
                    ? day(
                            Long.parseLong(quarter.group(yearFirst ? 1 : 4)),
                            3 * Long.parseLong(quarter.group(yearFirst ? 2 : 3)) - 2,
                            1)
                    : Double.NaN;
        }
        double number = ((Column.Quantity) table.columns().get(column)).number(row);
        long digits = this == YEAR_MONTH ? ((long) number) * 100 + 1 : (long) number;
        return this == PLAIN ? number : day(digits / 10_000, digits / 100 % 100, digits % 100);
    }

    private static double day(long year, long month, long day) {
        return year >= 1700
                        && year <= 2200
                        && month >= 1
                        && month <= 12
                        && YearMonth.of((int) year, (int) month).isValidDay((int) day)
                ? (double) LocalDate.of((int) year, (int) month, (int) day).toEpochDay()
                : Double.NaN;
    }
}
