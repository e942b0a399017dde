package org.polymine.kernels.description;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.testkit.Trial;

/** Seeded tables for the methods of description, a column at a time. */
public final class Invented {
    private final int rows;
    private final RandomGenerator random;
    private final List<Field> fields = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();

    public Invented(int rows, long seed) {
        this.rows = rows;
        this.random = new SplittableRandom(seed);
    }

    /** Independent columns of every awkward kind: skewed, heavy-tailed, nearly all zeros, with rare categories, with gaps. */
    public Invented noise(int rounds) {
        for (int round = 0; round < rounds; round++) {
            number("normal" + round, row -> random.nextGaussian());
            number("skewed" + round, row -> Math.exp(2 * random.nextGaussian()));
            number("heavy" + round, row -> Math.tan(Math.PI * random.nextDouble()));
            number("zeros" + round, row -> random.nextInt(20) == 0 ? random.nextExponential() : 0);
            number("gaps" + round, row -> random.nextInt(4) == 0 ? Double.NaN : random.nextInt(30));
            even("even" + round, 4);
            category("rare" + round, row -> "r" + (int) (1 / (1.005 - random.nextDouble())));
            category("flag" + round, row -> random.nextInt(50) == 0 ? "yes" : "no");
        }
        return this;
    }

    public RandomGenerator random() {
        return random;
    }

    public Invented number(String name, IntToDoubleFunction value) {
        return add(
                Field.of(name, FieldType.NUMERIC),
                new Column.Numeric(IntStream.range(0, rows).mapToDouble(value).toArray()));
    }

    public Invented whole(String name, FieldType type, IntToLongFunction value) {
        return add(
                Field.of(name, type),
                new Column.Whole(IntStream.range(0, rows).mapToLong(value).toArray()));
    }

    /** Its labels are its name and a number from 0. */
    public Invented even(String name, int count) {
        return category(name, row -> name + random.nextInt(count));
    }

    public Invented category(String name, IntFunction<String> value) {
        Map<String, Integer> codes = new LinkedHashMap<>();
        int[] values = IntStream.range(0, rows)
                .mapToObj(value)
                .mapToInt(label -> label == null ? -1 : codes.computeIfAbsent(label, unseen -> codes.size()))
                .toArray();
        return add(Field.nominal(name, List.copyOf(codes.keySet())), new Column.Nominal(values));
    }

    /** Of the last column. */
    public Invented as(Role role) {
        fields.add(fields.remove(fields.size() - 1).withRole(role));
        return this;
    }

    private Invented add(Field field, Column column) {
        fields.add(field);
        columns.add(column);
        return this;
    }

    public String label(String name, int row) {
        int index = indexOf(name);
        return fields.get(index).labels().get(((Column.Nominal) columns.get(index)).code(row));
    }

    /** Whether the row has all these labels of {@link #even} columns. */
    public boolean has(int row, String... labels) {
        return Stream.of(labels)
                .allMatch(label ->
                        label(label.substring(0, label.length() - 1), row).equals(label));
    }

    public double value(String name, int row) {
        return ((Column.Quantity) columns.get(indexOf(name))).number(row);
    }

    private int indexOf(String name) {
        return IntStream.range(0, fields.size())
                .filter(index -> fields.get(index).name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Table table() {
        return new Table(new Schema(fields), columns);
    }

    public static List<Map<String, Object>> rows(Result result, String part) {
        return Trial.rows(((Report) result.parts().get(part)).table());
    }

    public static List<Object> column(Result result, String part, String column) {
        return rows(result, part).stream().map(row -> row.get(column)).toList();
    }
}
