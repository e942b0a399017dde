package org.polymine.testkit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;

/** Seeded (customer, time, item) rows, for sequence miners and recommenders. */
final class EventSpecimens {
    private static final String CUSTOMER = "customer";
    private static final List<String> ITEMS = List.of("a", "b", "c", "d", "e", "f", "g", "h");
    private static final int ROWS_EACH = 4;

    private EventSpecimens() {}

    /** Each customer favours the even or the odd items, and mostly takes them in order. Some come at the same time. */
    static Table typical(int rows, RandomGenerator random) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of(CUSTOMER, FieldType.WHOLE).withRole(Role.TRANSACTION),
                Field.of("day", FieldType.WHOLE).withRole(Role.TIME),
                Field.nominal("item", ITEMS).withRole(Role.ITEM)));
        for (int row = 0; row < rows; row++) {
            int customer = row / ROWS_EACH;
            int step = row % ROWS_EACH;
            table.whole(customer)
                    .whole(step + random.nextLong(2))
                    .code(random.nextInt(4) == 0 ? random.nextInt(ITEMS.size()) : 2 * step + customer % 2)
                    .endRow();
        }
        return table.build();
    }

    static Table withRatings(Table events) {
        RandomGenerator random = new SplittableRandom(1);
        List<NamedColumn> columns = NamedColumn.listOf(events);
        columns.add(new NamedColumn(
                Field.of("stars", FieldType.WHOLE).withRole(Role.TARGET),
                new Column.Whole(random.longs(events.rows(), 1, 6).toArray())));
        return NamedColumn.toTable(columns);
    }

    static boolean holdsEvents(Table table) {
        return table.schema().find(CUSTOMER).isPresent();
    }

    static Map<String, Table> degenerate(Table typical) {
        Map<String, Table> tables = new LinkedHashMap<>();
        for (NamedColumn column : NamedColumn.listOf(typical)) {
            Field field = column.field();
            Table few = typical.select(IntStream.range(0, 3 * ROWS_EACH).toArray());
            tables.put(
                    "one value of " + field.name(),
                    new NamedColumn(field, column.column().select(new int[few.rows()])).putIn(few));
            tables.put(
                    "no value of " + field.name(),
                    NamedColumn.missing(field, few.rows()).putIn(few));
        }
        tables.put(
                "one row for each customer",
                typical.select(IntStream.range(0, typical.rows() / ROWS_EACH)
                        .map(customer -> customer * ROWS_EACH)
                        .toArray()));
        return tables;
    }
}
