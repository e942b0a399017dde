package org.polymine.kernels.words;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Report;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Makes a report with a row for each of some things, a column at a time. */
public final class Listing<T> {
    private final List<T> things;
    private final List<Field> fields = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();

    public Listing(List<T> things) {
        this.things = things;
    }

    /** Rows for the positions 0 to {@code count - 1}. */
    public static Listing<Integer> ofPositions(int count) {
        return new Listing<>(IntStream.range(0, count).boxed().toList());
    }

    /** Empty text is shown as missing. */
    public Listing<T> text(String name, Function<T, String> cell) {
        @Nullable String[] cells = new String[things.size()];
        for (int row = 0; row < cells.length; row++) {
            String text = cell.apply(things.get(row));
            cells[row] = text.isEmpty() ? null : text;
        }
        return add(name, FieldType.TEXT, new Column.Text(cells));
    }

    public Listing<T> flag(String name, Predicate<T> cell) {
        return text(name, thing -> cell.test(thing) ? "yes" : "no");
    }

    public Listing<T> number(String name, ToDoubleFunction<T> cell) {
        return add(
                name,
                FieldType.NUMERIC,
                new Column.Numeric(things.stream().mapToDouble(cell).toArray()));
    }

    public Listing<T> whole(String name, ToLongFunction<T> cell) {
        return add(
                name,
                FieldType.WHOLE,
                new Column.Whole(things.stream().mapToLong(cell).toArray()));
    }

    /** Numbers of a column's own type, such as dates. NaN is missing. */
    public Listing<T> quantity(String name, FieldType type, ToDoubleFunction<T> cell) {
        return type == FieldType.NUMERIC
                ? number(name, cell)
                : add(
                        name,
                        type,
                        new Column.Whole(things.stream()
                                .mapToDouble(cell)
                                .mapToLong(value -> Double.isNaN(value) ? Column.Whole.MISSING : Math.round(value))
                                .toArray()));
    }

    /** Labels in the order in which they first occur, as a report is {@linkplain Report#chosenBy chosen by}. */
    public Listing<T> nominal(String name, Function<T, String> cell) {
        Map<String, Integer> codes = new LinkedHashMap<>();
        columns.add(new Column.Nominal(things.stream()
                .mapToInt(thing -> codes.computeIfAbsent(cell.apply(thing), label -> codes.size()))
                .toArray()));
        fields.add(Field.nominal(name, List.copyOf(codes.keySet())));
        return this;
    }

    private Listing<T> add(String name, FieldType type, Column column) {
        fields.add(Field.of(name, type));
        columns.add(column);
        return this;
    }

    public Report report() {
        return new Report(new Table(new Schema(fields), columns));
    }

    /** With the greatest of a column of numbers first. Equals keep their order, and gaps come last. */
    public Report reportByFalling(String name) {
        Table table = new Table(new Schema(fields), columns);
        Column.Quantity values = table.quantity(name);
        return new Report(table.select(IntStream.range(0, things.size())
                .boxed()
                .sorted(Comparator.comparingDouble(row -> 0 - values.number(row)))
                .mapToInt(Integer::intValue)
                .toArray()));
    }
}
