package org.polymine.web.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;

/** One row of a table, read by column name. */
public record Row(Table table, int index) {
    public static List<Row> of(Table table) {
        return IntStream.range(0, table.rows())
                .mapToObj(index -> new Row(table, index))
                .toList();
    }

    public List<@Nullable Object> cells() {
        List<@Nullable Object> cells = new ArrayList<>();
        for (int column = 0; column < table.columns().size(); column++) {
            cells.add(table.value(index, column));
        }
        return cells;
    }

    public boolean has(String column) {
        return table.schema().find(column).isPresent();
    }

    public @Nullable Object value(String column) {
        return table.value(index, table.schema().indexOf(column));
    }

    /** Empty where the value is missing. */
    public String text(String column) {
        return Objects.toString(value(column), "");
    }

    /** NaN where the value is missing. */
    public double number(String column) {
        return table.quantity(column).number(index);
    }

    public List<String> items(String column) {
        List<String> labels = table.schema().field(column).labels();
        return Arrays.stream(table.items(column).get(index))
                .mapToObj(labels::get)
                .toList();
    }
}
