package org.polymine.kernels.words;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Report;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** A small table for people to read: declare its columns, then add its rows. */
public final class Sheet {
    private final List<Field> fields = new ArrayList<>();
    private final List<@Nullable Object[]> rows = new ArrayList<>();

    public Sheet text(String... names) {
        return columns(FieldType.TEXT, names);
    }

    public Sheet whole(String... names) {
        return columns(FieldType.WHOLE, names);
    }

    public Sheet number(String... names) {
        return columns(FieldType.NUMERIC, names);
    }

    private Sheet columns(FieldType type, String... names) {
        Arrays.stream(names).forEach(name -> fields.add(Field.of(name, type)));
        return this;
    }

    /** One cell for each column. A missing text is null, and a missing number is NaN. */
    public void add(@Nullable Object... cells) {
        rows.add(cells);
    }

    public Report report() {
        return new Report(new Table(
                new Schema(fields),
                IntStream.range(0, fields.size()).mapToObj(this::column).toList()));
    }

    private Column column(int index) {
        FieldType type = fields.get(index).type();
        if (type == FieldType.TEXT) {
            return new Column.Text(rows.stream().map(row -> (String) row[index]).toArray(String[]::new));
        }
        Stream<Number> numbers = rows.stream().map(row -> (Number) requireNonNull(row[index]));
        return type == FieldType.WHOLE
                ? new Column.Whole(numbers.mapToLong(Number::longValue).toArray())
                : new Column.Numeric(numbers.mapToDouble(Number::doubleValue).toArray());
    }
}
