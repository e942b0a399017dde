package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Table;

/**
 * Counts missing and different values exactly, in bounded memory. When the values seen do not fit, the largest count is
 * put off to a later pass; one that does not fit alone is split in two by hash.
 */
final class Profiler {
    private static final int CHECK_EVERY_ROWS = 4096;
    private static final int LONGEST_KEPT = 64;

    /** Counts the values of a column whose hashes begin with the given bits. */
    private static final class Count {
        final int column;
        final int bits;
        final long prefix;
        final Vocabulary values = new Vocabulary();
        final BitSet codes = new BitSet();
        long missing;

        Count(int column, int bits, long prefix) {
            this.column = column;
            this.bits = bits;
            this.prefix = prefix;
        }

        void add(Cell value) {
            if (bits == 0 || Integer.toUnsignedLong(Vocabulary.hash(value)) >>> (Integer.SIZE - bits) == prefix) {
                values.add(value);
            }
        }
    }

    private final long memory;
    private final Deque<Count> waiting = new ArrayDeque<>();
    private final List<Count> running = new ArrayList<>();
    private final char[] quarters = new char[4];
    private final Cell view = new Cell();

    private Profiler(long memory) {
        this.memory = Math.max(memory, 1 << 16);
    }

    static List<ColumnProfile> profile(Dataset data, long memory) {
        return new Profiler(memory).run(data);
    }

    private List<ColumnProfile> run(Dataset data) {
        int width = data.schema().fields().size();
        long[] missing = new long[width];
        long[] distinct = new long[width];
        IntStream.range(0, width).forEach(column -> waiting.add(new Count(column, 0, 0)));
        while (!waiting.isEmpty()) {
            running.addAll(waiting);
            waiting.clear();
            data.forEachBatch(this::add);
            for (Count count : running) {
                missing[count.column] = count.missing;
                distinct[count.column] += count.values.size() + count.codes.cardinality();
            }
            running.clear();
        }
        return IntStream.range(0, width)
                .mapToObj(i -> new ColumnProfile(data.schema().fields().get(i).name(), missing[i], distinct[i]))
                .toList();
    }

    private void add(Table batch) {
        for (int from = 0; from < batch.rows(); from += CHECK_EVERY_ROWS) {
            for (Count count : running) {
                Column column = batch.columns().get(count.column);
                for (int row = from; row < Math.min(batch.rows(), from + CHECK_EVERY_ROWS); row++) {
                    add(count, column, row);
                }
            }
            saveMemory();
        }
    }

    private void add(Count count, Column column, int row) {
        if (column.isMissing(row)) {
            count.missing++;
        } else if (column instanceof Column.Numeric numbers) {
            // Adding zero makes -0.0 the same as 0.0.
            count.add(cell(Double.doubleToLongBits(numbers.number(row) + 0.0)));
        } else if (column instanceof Column.Whole wholes) {
            count.add(cell(wholes.get(row)));
        } else if (column instanceof Column.Text texts) {
            count.add(cell(Objects.requireNonNull(texts.get(row))));
        } else if (column instanceof Column.Nominal labels) {
            count.codes.set(labels.code(row));
        } else if (column instanceof Column.Items sets) {
            for (int position = sets.start(row); position < sets.end(row); position++) {
                count.codes.set(sets.code(position));
            }
        }
    }

    /** A long text stands as its 128-bit digest, so that the rows between two checks cannot fill the memory. */
    private static Cell cell(String text) {
        return Cell.of(text.length() <= LONGEST_KEPT ? text : "\0" + UUID.nameUUIDFromBytes(text.getBytes(UTF_8)));
    }

    private Cell cell(long value) {
        for (int i = 0; i < quarters.length; i++) {
            quarters[i] = (char) (value >>> (Character.SIZE * i));
        }
        return view.at(quarters, 0, quarters.length);
    }

    private void saveMemory() {
        long bytes = running.stream().mapToLong(count -> count.values.bytes()).sum();
        if (bytes <= memory) {
            return;
        }
        running.sort(Comparator.comparingLong(count -> count.values.bytes()));
        while (bytes > memory && running.size() > 1) {
            Count largest = running.remove(running.size() - 1);
            bytes -= largest.values.bytes();
            waiting.add(new Count(largest.column, largest.bits, largest.prefix));
        }
        if (bytes > memory && running.get(0).values.size() > 1) {
            Count alone = running.remove(0);
            waiting.add(new Count(alone.column, alone.bits + 1, 2 * alone.prefix));
            waiting.add(new Count(alone.column, alone.bits + 1, 2 * alone.prefix + 1));
        }
    }
}
