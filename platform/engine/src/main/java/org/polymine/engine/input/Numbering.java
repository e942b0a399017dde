package org.polymine.engine.input;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.polymine.api.Column;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.NamedColumn;

/** Numbers a column's distinct values from 0, in the order in which they first appear. Missing values get -1. */
public final class Numbering {
    private final int[] codes;
    private final int count;

    private Numbering(int[] codes, int count) {
        this.codes = codes;
        this.count = count;
    }

    public static Numbering of(NamedColumn source) {
        IntFunction<Object> key = keys(source);
        Map<Object, Integer> seen = new HashMap<>();
        int[] codes = new int[source.column().size()];
        Object previous = null;
        for (int row = 0; row < codes.length; row++) {
            Object value = source.column().isMissing(row) ? null : key.apply(row);
            // A transaction's rows usually come together, and then need one look-up between them.
            codes[row] = value == null
                    ? -1
                    : value.equals(previous) ? codes[row - 1] : seen.computeIfAbsent(value, unused -> seen.size());
            previous = value;
        }
        return new Numbering(codes, seen.size());
    }

    private static IntFunction<Object> keys(NamedColumn source) {
        Column column = source.column();
        if (column instanceof Column.Nominal nominal) {
            return nominal::code;
        } else if (column instanceof Column.Whole wholes) {
            return wholes::get;
        } else if (column instanceof Column.Numeric numbers) {
            // Adding zero makes -0 and 0 one value.
            return row -> numbers.number(row) + 0.0;
        } else if (column instanceof Column.Text text) {
            return row -> requireNonNull(text.get(row));
        }
        throw new RefusedException(
                "The column '" + source.field().name() + "' holds sets of items, where one value a row is needed.");
    }

    /** The array itself, which the caller may change. */
    public int[] codes() {
        return codes;
    }

    int count() {
        return count;
    }

    /** For each number, the first row that has it. */
    public int[] firstRows() {
        int[] rows = new int[count];
        for (int row = 0, next = 0; next < count; row++) {
            if (codes[row] == next) {
                rows[next++] = row;
            }
        }
        return rows;
    }
}
