package org.polymine.engine.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** A column with its field, for putting tables together. */
public record NamedColumn(Field field, Column column) {
    /** A table's columns, in a list that may be changed. */
    public static List<NamedColumn> listOf(Table table) {
        List<NamedColumn> columns = new ArrayList<>();
        for (int i = 0; i < table.columns().size(); i++) {
            columns.add(new NamedColumn(
                    table.schema().fields().get(i), table.columns().get(i)));
        }
        return columns;
    }

    public static NamedColumn in(Table table, String name) {
        return new NamedColumn(table.schema().field(name), table.column(name));
    }

    public static Table toTable(List<NamedColumn> columns) {
        return new Table(
                new Schema(columns.stream().map(NamedColumn::field).toList()),
                columns.stream().map(NamedColumn::column).toList());
    }

    /** One cell as {@link Cells#text} spells it. */
    public @Nullable String text(int row) {
        Object value = new Table(Schema.of(field), List.of(column)).value(row, 0);
        return value == null ? null : Cells.text(value);
    }

    /** A column with no values. */
    public static NamedColumn missing(Field field, int rows) {
        Column one = switch (field.type()) {
            case NUMERIC -> new Column.Numeric(Double.NaN);
            case WHOLE, DATE, TIMESTAMP -> new Column.Whole(Column.Whole.MISSING);
            case NOMINAL -> new Column.Nominal(Column.Nominal.MISSING);
            case TEXT -> new Column.Text(new String[1]);
            case ITEMS -> new Column.Items(new int[2], new int[0]);
        };
        return new NamedColumn(field, one.select(new int[rows]));
    }

    /** The table with this in place of its column of the same name. */
    public Table putIn(Table table) {
        List<NamedColumn> columns = listOf(table);
        columns.set(table.schema().indexOf(field.name()), this);
        return toTable(columns);
    }
}
