package org.polymine.plugin.recommend;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.Table;

/** A sparse matrix whose codes ascend in each row: customers and the items that they hold, or the reverse. */
final class Holdings {
    private final int columns;
    private final int[] starts;
    private final int[] codes;

    /** One for each entry, or null where there are no ratings. NaN stands for an item that is not rated. */
    private final double @Nullable [] values;

    private Holdings(int columns, int[] starts, int[] codes, double @Nullable [] values) {
        this.columns = columns;
        this.starts = starts;
        this.codes = codes;
        this.values = values;
    }

    static Holdings of(Table input) {
        List<Field> fields = input.schema().fields();
        return new Holdings(
                fields.get(1).labels().size(),
                starts(
                        input.nominal(fields.get(0).name()).toArray(),
                        fields.get(0).labels().size()),
                input.nominal(fields.get(1).name()).toArray(),
                input.schema()
                        .target()
                        .map(rating -> input.quantity(rating.name()).toDoubles())
                        .orElse(null));
    }

    private static int[] starts(int[] rowOfEntry, int rows) {
        int[] starts = new int[rows + 1];
        for (int row : rowOfEntry) {
            starts[row + 1]++;
        }
        for (int row = 0; row < rows; row++) {
            starts[row + 1] += starts[row];
        }
        return starts;
    }

    /** Says something of the entry at a position, which lies in this row. */
    interface EntryFunction {
        double of(int row, int at);
    }

    /** Picks entries. */
    interface EntryTest {
        boolean holds(int row, int at);
    }

    Holdings filter(EntryTest keeps) {
        int[] newStarts = new int[starts.length];
        IntStream.Builder builder = IntStream.builder();
        for (int row = 0, size = 0; row < rows(); row++) {
            for (int at = start(row); at < end(row); at++) {
                if (keeps.holds(row, at)) {
                    builder.add(at);
                    size++;
                }
            }
            newStarts[row + 1] = size;
        }
        int[] kept = builder.build().toArray();
        return new Holdings(
                columns,
                newStarts,
                Arrays.stream(kept).map(this::code).toArray(),
                rated() ? Arrays.stream(kept).mapToDouble(this::value).toArray() : null);
    }

    Holdings withValues(EntryFunction value) {
        double[] newValues = new double[codes.length];
        for (int row = 0; row < rows(); row++) {
            for (int at = start(row); at < end(row); at++) {
                newValues[at] = value.of(row, at);
            }
        }
        return new Holdings(columns, starts, codes, newValues);
    }

    Holdings withoutValues() {
        return new Holdings(columns, starts, codes, null);
    }

    Holdings transposed() {
        int[] newStarts = starts(codes, columns);
        int[] filled = newStarts.clone();
        int[] newCodes = new int[codes.length];
        double[] newValues = rated() ? new double[codes.length] : null;
        for (int row = 0; row < rows(); row++) {
            for (int at = start(row); at < end(row); at++) {
                int place = filled[codes[at]]++;
                newCodes[place] = row;
                if (newValues != null) {
                    newValues[place] = value(at);
                }
            }
        }
        return new Holdings(rows(), newStarts, newCodes, newValues);
    }

    int rows() {
        return starts.length - 1;
    }

    int columns() {
        return columns;
    }

    boolean rated() {
        return values != null;
    }

    int start(int row) {
        return starts[row];
    }

    int end(int row) {
        return starts[row + 1];
    }

    int size(int row) {
        return end(row) - start(row);
    }

    int code(int at) {
        return codes[at];
    }

    /** NaN where there is none. */
    double value(int at) {
        return values == null ? Double.NaN : values[at];
    }

    /** Where a row has this code, or below 0. */
    int find(int row, int code) {
        return Arrays.binarySearch(codes, start(row), end(row), code);
    }

    /** Those that are not NaN. */
    DoubleSummaryStatistics statistics() {
        return IntStream.range(0, codes.length)
                .mapToDouble(this::value)
                .filter(value -> !Double.isNaN(value))
                .summaryStatistics();
    }
}
