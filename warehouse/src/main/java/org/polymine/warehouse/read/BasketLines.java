package org.polymine.warehouse.read;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.polymine.warehouse.buffer.ColumnBuffer;

/** One reading of a file of baskets, which turns each line into a set of codes. */
final class BasketLines {
    private final TextFile file;
    private final ToIntFunction<Cell> coder;
    private long[] lastSeenOnLine = {};
    private int[] codes = {};
    private int size;
    private long blankRows;
    private long repeats;
    private long unknowns;

    BasketLines(TextFile file, ToIntFunction<Cell> coder) {
        this.file = file;
        this.coder = coder;
    }

    /** Calls the action for each basket, during which {@link #size} and {@link #addTo} are about that basket. */
    void read(Dialect dialect, boolean header, Consumer<Row> action) {
        try (Tokenizer tokenizer = new Tokenizer(file, dialect)) {
            boolean skip = header;
            for (Row row = new Row(file); tokenizer.next(row); ) {
                if (row.filled() == 0) {
                    blankRows++;
                } else if (skip) {
                    skip = false;
                } else {
                    collect(row);
                    action.accept(row);
                }
            }
        }
    }

    private void collect(Row row) {
        if (codes.length < row.size()) {
            codes = new int[2 * row.size()];
        }
        size = 0;
        for (int i = 0; i < row.size(); i++) {
            if (row.isMissing(i)) {
                unknowns += row.cell(i).isEmpty() ? 0 : 1;
                continue;
            }
            int code = coder.applyAsInt(row.cell(i));
            if (code < 0) {
                throw file.changed();
            }
            if (code >= lastSeenOnLine.length) {
                lastSeenOnLine = Arrays.copyOf(lastSeenOnLine, 2 * code + 16);
            }
            if (lastSeenOnLine[code] == row.line()) {
                repeats++;
            } else {
                lastSeenOnLine[code] = row.line();
                codes[size++] = code;
            }
        }
    }

    int size() {
        return size;
    }

    void addTo(ColumnBuffer sets) {
        for (int i = 0; i < size; i++) {
            sets.addItem(codes[i]);
        }
        sets.endItems();
    }

    void describe(Findings findings) {
        if (blankRows > 0) {
            findings.note(Phrases.were(blankRows, "empty row") + " skipped.");
        }
        if (repeats > 0) {
            findings.note(Phrases.were(repeats, "repeat") + " merged, because a basket holds an item only once.");
        }
        if (unknowns > 0) {
            findings.note(Phrases.were(unknowns, "cell") + " just '?', which is missing and not an item.");
        }
    }
}
