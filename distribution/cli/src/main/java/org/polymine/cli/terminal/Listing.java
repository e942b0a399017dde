package org.polymine.cli.terminal;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;

/** Makes a table of records, a column at a time. */
public final class Listing<T> {
    private final List<T> rows;
    private final List<NamedColumn> columns = new ArrayList<>();

    public Listing(List<T> rows) {
        this.rows = rows;
    }

    public Listing<T> text(String name, Function<T, @Nullable Object> cell) {
        @Nullable String[] texts = new String[rows.size()];
        for (int row = 0; row < texts.length; row++) {
            Object value = cell.apply(rows.get(row));
            texts[row] = value instanceof Instant instant
                    ? instant.truncatedTo(ChronoUnit.SECONDS).toString()
                    : Objects.toString(value, null);
        }
        columns.add(new NamedColumn(Field.of(name, FieldType.TEXT), new Column.Text(texts)));
        return this;
    }

    /** NaN is missing. */
    public Listing<T> number(String name, ToDoubleFunction<T> cell) {
        columns.add(new NamedColumn(
                Field.of(name, FieldType.NUMERIC),
                new Column.Numeric(rows.stream().mapToDouble(cell).toArray())));
        return this;
    }

    public Table table() {
        return NamedColumn.toTable(columns);
    }
}
