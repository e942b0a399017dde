package org.polymine.plugin.gradientboosting;

import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.trees.TrainingSet;

/** The inputs that vary, binned, and the place of each in a histogram. */
final class Bins {
    final List<BinnedColumn> columns;

    /** Where each column's cells begin. Further entries, up to a whole word, have a spare cell each. */
    final int[] offsets;

    final int cells;

    Bins(TrainingSet data, Context context) {
        columns = context.parallel(data.attributes().size(), input -> new BinnedColumn(input, data)).stream()
                .filter(column -> IntStream.range(1, data.rows()).anyMatch(row -> column.bins[row] != column.bins[0]))
                .toList();
        offsets = new int[words() * Long.BYTES];
        int next = 0;
        for (int column = 0; column < offsets.length; column++) {
            offsets[column] = next;
            next += column < columns.size() ? columns.get(column).count : 1;
        }
        cells = next;
    }

    /** How many longs hold a row's bins. */
    int words() {
        return (columns.size() + Long.BYTES - 1) / Long.BYTES;
    }

    /** The bins of some rows, eight columns to a word: for each word, a long for each row. */
    long[][] pack(int[] rows) {
        long[][] packed = new long[words()][rows.length];
        for (int column = 0; column < columns.size(); column++) {
            byte[] bins = columns.get(column).bins;
            long[] word = packed[column / Long.BYTES];
            int shift = shift(column);
            for (int i = 0; i < rows.length; i++) {
                word[i] |= (bins[rows[i]] & 0xFFL) << shift;
            }
        }
        return packed;
    }

    /** Where a column's bin lies in its word. */
    static int shift(int column) {
        return (column % Long.BYTES) * Byte.SIZE;
    }
}
