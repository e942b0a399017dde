package org.polymine.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;

/** Seeded tables that suit a method's function and capabilities, and plain changes to them. */
final class Specimens {
    static final String TARGET = "grade";

    private static final List<String> CLASSES = List.of("low", "middle", "high");
    private static final List<String> COLOURS = List.of("blue", "green", "red");

    private Specimens() {}

    /** Baskets or events with two planted groups of items, or rows whose inputs are noisy signs of three classes. */
    static Table typical(Descriptor method, int rows) {
        RandomGenerator random = new SplittableRandom(rows);
        if (method.function() == MiningFunction.ASSOCIATION) {
            return baskets(rows, random);
        } else if (method.function().readsItems()) {
            return EventSpecimens.typical(rows, random);
        } else if (method.function() == MiningFunction.SERIES) {
            return series(rows, random);
        }
        int[] classes = IntStream.range(0, rows)
                .map(row -> random.nextInt(CLASSES.size()))
                .toArray();
        List<NamedColumn> columns = new ArrayList<>();
        if (method.can(Capability.NUMERIC_INPUTS)) {
            columns.add(new NamedColumn(
                    Field.of("length", FieldType.NUMERIC),
                    new Column.Numeric(Arrays.stream(classes)
                            .mapToDouble(label -> 3 * label + random.nextGaussian())
                            .toArray())));
            columns.add(new NamedColumn(
                    Field.of("visits", FieldType.WHOLE),
                    new Column.Whole(Arrays.stream(classes)
                            .mapToLong(label -> 4L * label + random.nextInt(8))
                            .toArray())));
        }
        if (method.can(Capability.NOMINAL_INPUTS)) {
            columns.add(new NamedColumn(
                    Field.nominal("colour", COLOURS),
                    new Column.Nominal(Arrays.stream(classes)
                            .map(label -> random.nextInt(5) == 0 ? random.nextInt(3) : label)
                            .toArray())));
        }
        columns.add(new NamedColumn(Field.nominal(TARGET, CLASSES).withRole(Role.TARGET), new Column.Nominal(classes)));
        return NamedColumn.toTable(columns);
    }

    /** Daily sales that rise, with a weekly season. */
    private static Table series(int rows, RandomGenerator random) {
        return NamedColumn.toTable(List.of(
                new NamedColumn(
                        Field.of("day", FieldType.DATE).withRole(Role.TIME),
                        new Column.Whole(
                                LongStream.range(19_000, 19_000L + rows).toArray())),
                new NamedColumn(
                        Field.of("sales", FieldType.NUMERIC).withRole(Role.TARGET),
                        new Column.Numeric(IntStream.range(0, rows)
                                .mapToDouble(day ->
                                        100 + 0.05 * day + 10 * Math.sin(2 * Math.PI * day / 7) + random.nextGaussian())
                                .toArray()))));
    }

    /** One value lies a hundred times its column's range beyond the rest. */
    static Table withStrayValue(Table table, Field input, int row) {
        double[] values = table.quantity(input.name()).toDoubles();
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        values[row] = range.getMax() + 100 * (range.getMax() - range.getMin());
        return new NamedColumn(Field.of(input.name(), FieldType.NUMERIC), new Column.Numeric(values)).putIn(table);
    }

    /** Ten times the class, and some noise. */
    static Table withNumericTarget(Table table) {
        RandomGenerator random = new SplittableRandom(1);
        return new NamedColumn(
                        Field.of(TARGET, FieldType.NUMERIC).withRole(Role.TARGET),
                        new Column.Numeric(Arrays.stream(table.nominal(TARGET).toArray())
                                .mapToDouble(label -> 10 * label + random.nextDouble())
                                .toArray()))
                .putIn(table);
    }

    /** Whether a row is of the first class, or has a number that stands for it. */
    static boolean isLow(Table table, int row) {
        if (table.schema().find(TARGET).isEmpty()) {
            return row < table.rows() / 3;
        }
        return table.column(TARGET) instanceof Column.Nominal classes
                ? classes.code(row) == 0
                : table.quantity(TARGET).number(row) < 10;
    }

    private static Table baskets(int rows, RandomGenerator random) {
        List<String> items = List.of("a", "b", "c", "d", "e", "f", "g", "h");
        TableBuilder table = new TableBuilder(Schema.of(Field.items("items", items)));
        for (int row = 0; row < rows; row++) {
            int group = random.nextInt(2);
            int[] basket = IntStream.range(0, items.size())
                    .filter(item -> random.nextDouble() < (item % 2 == group ? 0.7 : 0.1))
                    .toArray();
            table.items(basket, basket.length).endRow();
        }
        return table.build();
    }

    /** Makes inputs missing where {@code gap} says so of a column's position and a row. */
    static Table withGaps(Table table, BiPredicate<Integer, Integer> gap) {
        List<NamedColumn> columns = NamedColumn.listOf(table);
        for (int index = 0; index < columns.size(); index++) {
            int position = index;
            NamedColumn named = columns.get(index);
            if (named.field().role() == Role.INPUT || named.field().role() == Role.TEXT) {
                columns.set(
                        index, new NamedColumn(named.field(), blanked(named.column(), row -> gap.test(position, row))));
            }
        }
        return NamedColumn.toTable(columns);
    }

    private static Column blanked(Column column, IntPredicate gap) {
        IntStream rows = IntStream.range(0, column.size());
        if (column instanceof Column.Numeric numbers) {
            return new Column.Numeric(rows.mapToDouble(row -> gap.test(row) ? Double.NaN : numbers.number(row))
                    .toArray());
        } else if (column instanceof Column.Whole wholes) {
            return new Column.Whole(rows.mapToLong(row -> gap.test(row) ? Column.Whole.MISSING : wholes.get(row))
                    .toArray());
        } else if (column instanceof Column.Text texts) {
            return new Column.Text(
                    rows.mapToObj(row -> gap.test(row) ? null : texts.get(row)).toArray(String[]::new));
        }
        return new Column.Nominal(
                rows.map(row -> gap.test(row) ? Column.Nominal.MISSING : ((Column.Nominal) column).code(row))
                        .toArray());
    }

    /** Renames the first category of each nominal input to one that no specimen has. */
    static Table withUnseenCategories(Table table) {
        return new Table(
                new Schema(table.schema().fields().stream()
                        .map(field -> isCategory(field)
                                ? Field.nominal(
                                        field.name(),
                                        Stream.concat(
                                                        Stream.of("unheard of"),
                                                        field.labels().stream().skip(1))
                                                .toList())
                                : field)
                        .toList()),
                table.columns());
    }

    /** Leaves missing the values that {@link #withUnseenCategories} renames. */
    static Table withoutFirstCategories(Table table) {
        return withGaps(
                table,
                (column, row) -> isCategory(table.schema().fields().get(column))
                        && ((Column.Nominal) table.columns().get(column)).code(row) == 0);
    }

    private static boolean isCategory(Field field) {
        return field.role() == Role.INPUT && field.type() == FieldType.NOMINAL;
    }

    /** Tables that are sound, but from which little or nothing can be learned, by what is odd about each. */
    static Map<String, Table> degenerate(Table typical) {
        Map<String, Table> tables = new LinkedHashMap<>();
        tables.put("one row", typical.select(new int[] {0}));
        tables.put("two rows", typical.select(new int[] {0, 1}));
        tables.put("twenty equal rows", typical.select(new int[20]));
        if (EventSpecimens.holdsEvents(typical)) {
            tables.putAll(EventSpecimens.degenerate(typical));
            return tables;
        } else if (typical.schema().fields().get(0).type() == FieldType.ITEMS) {
            tables.put(
                    "only empty baskets",
                    new Table(typical.schema(), List.of(new Column.Items(new int[21], new int[0]))));
            return tables;
        } else if (typical.schema().find(TARGET).isEmpty()) {
            for (NamedColumn column : NamedColumn.listOf(typical)) {
                String name = column.field().name();
                tables.put(
                        "one value of " + name,
                        new NamedColumn(column.field(), column.column().select(new int[typical.rows()]))
                                .putIn(typical));
                tables.put(
                        "no value of " + name,
                        NamedColumn.missing(column.field(), typical.rows()).putIn(typical));
                tables.put(
                        "gaps in " + name,
                        new NamedColumn(column.field(), blanked(column.column(), row -> row % 9 == 4)).putIn(typical));
            }
            return tables;
        }
        tables.put(
                "one value of the target",
                new NamedColumn(
                                typical.schema().field(TARGET),
                                typical.column(TARGET).select(new int[typical.rows()]))
                        .putIn(typical));
        tables.put(
                "a class with no rows",
                typical.select(IntStream.range(0, typical.rows())
                        .filter(row -> !isLow(typical, row))
                        .toArray()));
        tables.put("no input column", NamedColumn.toTable(List.of(NamedColumn.in(typical, TARGET))));
        NamedColumn first = NamedColumn.listOf(typical).get(0);
        tables.put(
                "a constant column",
                with(
                        typical,
                        new NamedColumn(
                                first.field().withName("constant"),
                                first.column().select(new int[typical.rows()]))));
        tables.put(
                "two equal columns", with(typical, new NamedColumn(first.field().withName("copy"), first.column())));
        return tables;
    }

    private static Table with(Table table, NamedColumn column) {
        return NamedColumn.toTable(Stream.concat(NamedColumn.listOf(table).stream(), Stream.of(column))
                .toList());
    }

    static Table withWeights(Table table, IntToDoubleFunction weight) {
        return with(
                table,
                new NamedColumn(
                        Field.of("weight", FieldType.NUMERIC).withRole(Role.WEIGHT),
                        new Column.Numeric(IntStream.range(0, table.rows())
                                .mapToDouble(weight)
                                .toArray())));
    }

    static Table reversedColumns(Table table) {
        List<NamedColumn> columns = NamedColumn.listOf(table);
        Collections.reverse(columns);
        return NamedColumn.toTable(columns);
    }
}
