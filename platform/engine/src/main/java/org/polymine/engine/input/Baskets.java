package org.polymine.engine.input;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/** Gathers a table's items into one set for each basket, coded in alphabetical order so that row order is lost. */
final class Baskets {
    private Baskets() {}

    static Table gather(Table table, BasketColumns columns, Consumer<String> warn) {
        NamedColumn source = NamedColumn.in(table, columns.item().name());
        NamedColumn items = source.field().type() == FieldType.ITEMS ? source : asSets(Categories.of(source));
        Column.Items sets = (Column.Items) items.column();
        Field transaction = columns.transaction();
        if (transaction == null) {
            return merge(
                    sets,
                    items.field().labels(),
                    IntStream.range(0, table.rows()).toArray(),
                    table.rows(),
                    warn);
        }
        Numbering baskets = Numbering.of(NamedColumn.in(table, transaction.name()));
        long unassigned =
                Arrays.stream(baskets.codes()).filter(basket -> basket < 0).count();
        if (columns.guessed()) {
            if (baskets.count() == table.rows() - unassigned) {
                throw new RefusedException("No value of '" + transaction.name()
                        + "' repeats, so the rows do not look like (transaction, item) pairs. " + BasketColumns.ADVICE);
            }
            warn.accept("No roles were given, so '" + transaction.name() + "' was taken as the transaction and '"
                    + columns.item().name() + "' as the item.");
        }
        if (baskets.count() == 0) {
            throw new RefusedException("There are no baskets: '" + transaction.name() + "' is missing in every row.");
        }
        if (unassigned > 0) {
            warn.accept("Left out " + Cells.count(unassigned, "row") + " with no '" + transaction.name() + "'.");
        }
        long itemless = IntStream.range(0, table.rows())
                .filter(source.column()::isMissing)
                .count();
        if (itemless > 0) {
            warn.accept("'" + columns.item().name() + "' is missing in " + Cells.count(itemless, "row")
                    + ", whose baskets still count.");
        }
        return merge(sets, items.field().labels(), baskets.codes(), baskets.count(), warn);
    }

    private static NamedColumn asSets(NamedColumn categories) {
        Column.Nominal column = (Column.Nominal) categories.column();
        int[] starts = new int[column.size() + 1];
        int[] codes = new int[column.size()];
        int size = 0;
        for (int row = 0; row < column.size(); row++) {
            if (!column.isMissing(row)) {
                codes[size++] = column.code(row);
            }
            starts[row + 1] = size;
        }
        return new NamedColumn(Field.items("items", categories.field().labels()), new Column.Items(starts, codes));
    }

    private static Table merge(
            Column.Items sets, List<String> labels, int[] basketOfRow, int baskets, Consumer<String> warn) {
        Integer[] order = IntStream.range(0, labels.size()).boxed().toArray(Integer[]::new);
        Arrays.sort(order, Comparator.comparing(labels::get));
        int[] ranks = new int[order.length];
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
        }
        int[] starts = new int[baskets + 1];
        for (int row = 0; row < basketOfRow.length; row++) {
            if (basketOfRow[row] >= 0) {
                starts[basketOfRow[row] + 1] += sets.end(row) - sets.start(row);
            }
        }
        for (int basket = 0; basket < baskets; basket++) {
            starts[basket + 1] += starts[basket];
        }
        int[] codes = new int[starts[baskets]];
        int[] filled = starts.clone();
        for (int row = 0; row < basketOfRow.length; row++) {
            for (int at = sets.start(row); basketOfRow[row] >= 0 && at < sets.end(row); at++) {
                codes[filled[basketOfRow[row]]++] = ranks[sets.code(at)];
            }
        }
        int repeats = codes.length - sortAndDropRepeats(starts, codes);
        if (repeats > 0) {
            warn.accept("Merged " + Cells.count(repeats, "repeat") + " of an item within a basket.");
        }
        Field field = Field.items("items", Arrays.stream(order).map(labels::get).toList());
        return new Table(Schema.of(field), List.of(new Column.Items(starts, codes)));
    }

    /** Works in place, and returns the number of codes that are left. */
    private static int sortAndDropRepeats(int[] starts, int[] codes) {
        int size = 0;
        for (int basket = 0; basket + 1 < starts.length; basket++) {
            int from = starts[basket];
            Arrays.sort(codes, from, starts[basket + 1]);
            starts[basket] = size;
            for (int at = from; at < starts[basket + 1]; at++) {
                if (size == starts[basket] || codes[size - 1] != codes[at]) {
                    codes[size++] = codes[at];
                }
            }
        }
        starts[starts.length - 1] = size;
        return size;
    }
}
