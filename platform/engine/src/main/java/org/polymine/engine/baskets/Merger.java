package org.polymine.engine.baskets;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.input.Numbering;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/** Makes baskets of a share of the rows, which has all the rows of each of its transactions. */
final class Merger {
    private final Catalogue catalogue;
    private final Schema schema;
    private final long unit;
    private final boolean byTransaction;

    /** For each of the coder's codes, the last basket that had it, numbered from 1 over all shares. */
    private final long[] lastHolder;

    private long baskets;
    private long repeats;
    private long unassigned;
    private long weightless;

    /** Takes tables of {@link Gathering#slim}, and makes tables of {@code schema}. */
    Merger(Catalogue catalogue, int codes, Schema schema, long unit, boolean byTransaction) {
        this.catalogue = catalogue;
        this.schema = schema;
        this.unit = unit;
        this.byTransaction = byTransaction;
        lastHolder = new long[codes];
    }

    Table merge(Table rows) {
        NamedColumn names = NamedColumn.in(rows, Gathered.NAME);
        Column.Items items = rows.items(Gathered.ITEMS);
        double[] weights = rows.schema().withRole(Role.WEIGHT).isEmpty() ? null : rows.weights();
        if (byTransaction) {
            Numbering numbering = Numbering.of(names);
            int[] firstRows = numbering.firstRows();
            unassigned += Arrays.stream(numbering.codes())
                    .filter(basket -> basket < 0)
                    .count();
            weights = weights == null ? null : weightOfEach(weights, numbering.codes(), firstRows, names);
            items = together(items, numbering.codes(), firstRows.length);
            names = new NamedColumn(names.field(), names.column().select(firstRows));
        }
        if (weights == null) {
            return new Table(schema, List.of(sets(items), names.column()));
        }
        long[] units = Arrays.stream(weights)
                .mapToLong(weight -> weight == 0 ? 0 : Math.max(1, Math.round(weight * unit)))
                .toArray();
        int[] kept = IntStream.range(0, units.length)
                .filter(basket -> units[basket] > 0)
                .toArray();
        weightless += units.length - kept.length;
        return new Table(schema, List.of(sets(items), new Column.Whole(units), names.column())).select(kept);
    }

    private static double[] weightOfEach(double[] byRow, int[] basketOfRow, int[] firstRows, NamedColumn names) {
        for (int row = 0; row < byRow.length; row++) {
            if (basketOfRow[row] >= 0 && byRow[row] != byRow[firstRows[basketOfRow[row]]]) {
                throw new RefusedException(
                        "The rows of the transaction '" + names.text(row) + "' have different weights, "
                                + Cells.number(byRow[firstRows[basketOfRow[row]]]) + " and " + Cells.number(byRow[row])
                                + ". A weight is that of a whole basket, so give a column of quantities the role ignore.");
            }
        }
        return Arrays.stream(firstRows).mapToDouble(row -> byRow[row]).toArray();
    }

    /** The codes may repeat within a basket. */
    private static Column.Items together(Column.Items items, int[] basketOfRow, int count) {
        int[] starts = new int[count + 1];
        for (int row = 0; row < basketOfRow.length; row++) {
            if (basketOfRow[row] >= 0) {
                starts[basketOfRow[row] + 1] += items.end(row) - items.start(row);
            }
        }
        for (int basket = 0; basket < count; basket++) {
            starts[basket + 1] += starts[basket];
        }
        int[] codes = new int[starts[count]];
        int[] next = starts.clone();
        for (int row = 0; row < basketOfRow.length; row++) {
            for (int at = items.start(row); basketOfRow[row] >= 0 && at < items.end(row); at++) {
                codes[next[basketOfRow[row]]++] = items.code(at);
            }
        }
        return new Column.Items(starts, codes);
    }

    /** In the catalogue's codes, ascending and distinct. */
    private Column.Items sets(Column.Items items) {
        int[] starts = new int[items.size() + 1];
        int[] codes = new int[Math.multiplyExact(items.start(items.size()), catalogue.longestLineage())];
        int size = 0;
        for (int basket = 0; basket < items.size(); basket++) {
            baskets++;
            for (int at = items.start(basket); at < items.end(basket); at++) {
                if (lastHolder[items.code(at)] == baskets) {
                    repeats++;
                    continue;
                }
                lastHolder[items.code(at)] = baskets;
                for (int code : catalogue.lineage(items.code(at))) {
                    codes[size++] = code;
                }
            }
            size = sortDistinct(codes, starts[basket], size);
            starts[basket + 1] = size;
        }
        return new Column.Items(starts, codes);
    }

    /** Returns the new end. */
    private static int sortDistinct(int[] codes, int from, int to) {
        Arrays.sort(codes, from, to);
        int end = from;
        for (int at = from; at < to; at++) {
            if (end == from || codes[end - 1] != codes[at]) {
                codes[end++] = codes[at];
            }
        }
        return end;
    }

    /** Including those with no weight. */
    long baskets() {
        return baskets;
    }

    long unassigned() {
        return unassigned;
    }

    void report(Consumer<String> warn) {
        if (repeats > 0) {
            warn.accept("Merged " + Cells.count(repeats, "repeat") + " of an item within a basket.");
        }
        if (weightless > 0) {
            warn.accept("Left out " + Cells.count(weightless, "basket") + " with a weight of 0.");
        }
    }
}
