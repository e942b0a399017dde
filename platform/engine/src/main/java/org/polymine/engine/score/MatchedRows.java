package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;

/** Some rows as a model reads them. Each column is matched once, and only if it is asked for. */
final class MatchedRows {
    private final Table rows;
    private final ColumnMatcher matcher;
    private final Map<String, double[]> numbers = new HashMap<>();
    private final Map<String, int[]> codes = new HashMap<>();

    MatchedRows(Table rows, ColumnMatcher matcher) {
        this.rows = rows;
        this.matcher = matcher;
    }

    int size() {
        return rows.rows();
    }

    /** Not to be changed. A column that was empty in training counts as numeric, so ask only for those that are used. */
    double[] numbers(Field input) {
        return numbers.computeIfAbsent(input.name(), name -> matcher.numbers(NamedColumn.in(rows, name), input));
    }

    /** The column as it is, if it is sparse and the model reads it as plain numbers. */
    Optional<Column.Numeric> sparse(Field input) {
        return input.type() == FieldType.NUMERIC
                        && rows.column(input.name()) instanceof Column.Numeric numbers
                        && numbers.isSparse()
                ? Optional.of(numbers)
                : Optional.empty();
    }

    /** For models that do arithmetic. */
    double[] finiteNumbers(Field input) {
        double[] values = numbers(input);
        for (double value : values) {
            if (Double.isInfinite(value)) {
                throw new RefusedException("The column '" + input.name()
                        + "' holds an infinite value, which this model cannot score. Replace it, or leave it empty.");
            }
        }
        return values;
    }

    /** Not to be changed. */
    int[] codes(Field input) {
        return codes.computeIfAbsent(input.name(), name -> matcher.codes(NamedColumn.in(rows, name), input));
    }

    IntPredicate missing(Field input) {
        if (input.type().isQuantity()) {
            double[] values = numbers(input);
            return row -> Double.isNaN(values[row]);
        }
        int[] labels = codes(input);
        return row -> labels[row] == Column.Nominal.MISSING;
    }

    /** The columns as a {@link Predictor} or a {@link Deriver} is promised them. */
    Table forPlugin(List<Field> inputs) {
        List<NamedColumn> columns = new ArrayList<>();
        for (Field input : inputs) {
            if (input.type().isQuantity()) {
                columns.add(new NamedColumn(
                        Field.of(input.name(), FieldType.NUMERIC),
                        sparse(input).orElseGet(() -> new Column.Numeric(finiteNumbers(input)))));
            } else {
                columns.add(new NamedColumn(
                        input, input.type() == FieldType.TEXT ? texts(input) : new Column.Nominal(codes(input))));
            }
        }
        return NamedColumn.toTable(columns);
    }

    private Column.Text texts(Field input) {
        NamedColumn given = NamedColumn.in(rows, input.name());
        return given.column() instanceof Column.Text text
                ? text
                : new Column.Text(
                        IntStream.range(0, size()).mapToObj(given::text).toArray(String[]::new));
    }
}
