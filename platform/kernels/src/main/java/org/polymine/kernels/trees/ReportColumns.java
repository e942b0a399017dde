package org.polymine.kernels.trees;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Report;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Builds a small report, a column at a time. */
public final class ReportColumns {
    private final List<Field> fields = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private final int rows;

    public ReportColumns(int rows) {
        this.rows = rows;
    }

    public ReportColumns numbers(String name, IntToDoubleFunction byRow) {
        return add(
                Field.of(name, FieldType.NUMERIC),
                new Column.Numeric(IntStream.range(0, rows).mapToDouble(byRow).toArray()));
    }

    public ReportColumns wholes(String name, IntUnaryOperator byRow) {
        return add(
                Field.of(name, FieldType.WHOLE),
                new Column.Whole(
                        IntStream.range(0, rows).map(byRow).asLongStream().toArray()));
    }

    public ReportColumns texts(String name, IntFunction<String> byRow) {
        return add(
                Field.of(name, FieldType.TEXT),
                new Column.Text(IntStream.range(0, rows).mapToObj(byRow).toArray(String[]::new)));
    }

    private ReportColumns add(Field field, Column column) {
        fields.add(field);
        columns.add(column);
        return this;
    }

    public Report report() {
        return new Report(table());
    }

    /** With the greatest of a column of numbers first. Equals keep their order, and gaps come last. */
    public Report reportByFalling(String name) {
        Table table = table();
        return new Report(
                table.select(Radix.order(Arrays.stream(table.quantity(name).toDoubles())
                        .map(value -> Double.isNaN(value) ? Double.MAX_VALUE : 0 - value)
                        .toArray())));
    }

    private Table table() {
        return new Table(new Schema(fields), columns);
    }
}
