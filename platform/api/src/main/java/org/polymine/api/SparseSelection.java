package org.polymine.api;

import java.util.Arrays;
import java.util.stream.LongStream;

/** Selects the same rows of any number of sparse columns, each in time for its stored values alone. */
final class SparseSelection {
    private static final int NONE = -1;

    /** For each old row, its first new one; and for each new row, the next that is a copy of the same. */
    private final int[] first;

    private final int[] next;

    SparseSelection(int size, int[] rows) {
        first = new int[size];
        next = new int[rows.length];
        Arrays.fill(first, NONE);
        for (int row = rows.length - 1; row >= 0; row--) {
            next[row] = first[rows[row]];
            first[rows[row]] = row;
        }
    }

    Column.Numeric of(Column.Numeric column) {
        LongStream.Builder found = LongStream.builder();
        for (int index = 0; index < column.stored(); index++) {
            for (int row = first[column.storedRow(index)]; row != NONE; row = next[row]) {
                found.add((long) row << Integer.SIZE | index);
            }
        }
        long[] pairs = found.build().toArray();
        Arrays.sort(pairs);
        int[] rows = new int[pairs.length];
        double[] amounts = new double[pairs.length];
        Arrays.setAll(rows, at -> (int) (pairs[at] >> Integer.SIZE));
        Arrays.setAll(amounts, at -> column.storedValue((int) pairs[at]));
        return Column.Numeric.sparse(next.length, rows, amounts);
    }
}
