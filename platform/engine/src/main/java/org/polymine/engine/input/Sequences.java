package org.polymine.engine.input;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/** Puts events in order, and gathers those of one sequence and one moment into an element. */
final class Sequences {
    private final ItemSets items;
    private final NamedColumn time;

    /** For each row, a whole number that sorts as its time does. */
    private final long[] moments;

    private final IntStream.Builder sequences = IntStream.builder();
    private final IntStream.Builder timeRows = IntStream.builder();
    private final IntStream.Builder starts = IntStream.builder();
    private final int[] codes;
    private int size;
    private long repeats;

    private Sequences(ItemSets items, NamedColumn time) {
        this.items = items;
        this.time = time;
        this.moments = moments(time);
        this.codes = new int[items.sets().start(moments.length)];
    }

    static Table gather(Table table, EventColumns columns, Consumer<String> warn) {
        OwnedItems owned = columns.items();
        NamedColumn item = NamedColumn.in(table, owned.item().name());
        NamedColumn time = NamedColumn.in(table, columns.time().name());
        Numbering owners = Numbering.of(NamedColumn.in(table, owned.owner().name()));
        owned.check(table.schema(), owners.codes(), "sequence", EventColumns.ADVICE, warn);
        if (columns.guessed()) {
            warn.accept("'" + owned.owner().name() + "' was taken as the sequence, '"
                    + time.field().name() + "' as the time and '" + item.field().name()
                    + "' as the item. Roles can say otherwise.");
        }
        Sequences gathered = new Sequences(ItemSets.of(item).alphabetical(), time);
        RowGroups groups = new RowGroups(owners.codes(), owners.count());
        for (int sequence = 0; sequence < owners.count(); sequence++) {
            gathered.add(sequence, groups.rows(sequence));
        }
        gathered.explain(item.field(), warn);
        return gathered.table();
    }

    private static long[] moments(NamedColumn time) {
        if (time.column() instanceof Column.Whole wholes) {
            return wholes.toArray();
        }
        double[] numbers = ((Column.Quantity) time.column()).toDoubles();
        if (Arrays.stream(numbers).anyMatch(Double::isInfinite)) {
            throw new RefusedException("The time '" + time.field().name() + "' holds an infinite value. Replace it.");
        }
        // Adding zero makes -0 and 0 one moment. The bits of a negative number rise as it falls.
        return Arrays.stream(numbers)
                .mapToLong(number -> Double.doubleToLongBits(number + 0.0))
                .map(bits -> bits < 0 ? bits ^ Long.MAX_VALUE : bits)
                .toArray();
    }

    private void add(int sequence, int[] allRows) {
        int[] rows = Arrays.stream(allRows)
                .filter(row -> !items.isEmpty(row) && !time.column().isMissing(row))
                .toArray();
        if (rows.length == 0) {
            beginElement(sequence, allRows[0]);
            return;
        }
        long[] times =
                Arrays.stream(rows).mapToLong(row -> moments[row]).sorted().toArray();
        int[] rowOfMoment = new int[times.length];
        LongStream.Builder unsorted = LongStream.builder();
        for (int row : rows) {
            // Equal times are found at the same place.
            int moment = Arrays.binarySearch(times, moments[row]);
            rowOfMoment[moment] = row;
            for (int at = items.sets().start(row); at < items.sets().end(row); at++) {
                unsorted.add(RowGroups.pair(moment, items.sets().code(at)));
            }
        }
        long[] events = unsorted.build().sorted().toArray();
        for (int i = 0; i < events.length; i++) {
            int moment = RowGroups.high(events[i]);
            if (i == 0 || moment != RowGroups.high(events[i - 1])) {
                beginElement(sequence, rowOfMoment[moment]);
            }
            if (i > 0 && events[i] == events[i - 1]) {
                repeats++;
            } else {
                codes[size++] = RowGroups.low(events[i]);
            }
        }
    }

    private void beginElement(int sequence, int row) {
        sequences.add(sequence);
        timeRows.add(row);
        starts.add(size);
    }

    private void explain(Field item, Consumer<String> warn) {
        long itemless =
                IntStream.range(0, moments.length).filter(items::isEmpty).count();
        long timeless = IntStream.range(0, moments.length)
                .filter(row -> !items.isEmpty(row) && time.column().isMissing(row))
                .count();
        if (timeless > 0 && timeless + itemless == moments.length) {
            throw new RefusedException(
                    "No item has a time: '" + time.field().name() + "' is missing in every such row.");
        }
        if (itemless > 0) {
            warn.accept("There is no '" + item.name() + "' in " + Cells.count(itemless, "row")
                    + ", whose sequences still count.");
        }
        if (timeless > 0) {
            warn.accept("Left out " + Cells.count(timeless, "row") + " with no '"
                    + time.field().name() + "', whose sequences still count.");
        }
        if (repeats > 0) {
            warn.accept("Merged " + Cells.count(repeats, "repeat") + " of an item at one moment of a sequence.");
        }
    }

    private Table table() {
        return new Table(
                Schema.of(
                        Field.of("sequence", FieldType.WHOLE).withRole(Role.TRANSACTION),
                        Field.of("time", time.field().type()).withRole(Role.TIME),
                        Field.items("items", items.labels())),
                List.of(
                        new Column.Whole(sequences.build().asLongStream().toArray()),
                        time.column().select(timeRows.build().toArray()),
                        new Column.Items(starts.add(size).build().toArray(), Arrays.copyOf(codes, size))));
    }
}
