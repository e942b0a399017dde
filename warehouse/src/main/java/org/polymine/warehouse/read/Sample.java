package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.RefusedException;

/**
 * The first rows of a file in one dialect, from which its layout is guessed. Types never come from a sample.
 *
 * @param rows none of them blank
 * @param afterBlank for each row, whether a blank one comes just before it
 * @param failed whether the rows stop at something that this dialect cannot read
 */
record Sample(List<Row> rows, List<Boolean> afterBlank, boolean failed) {
    private static final int ROWS = 200;
    private static final int CHARACTERS = 1 << 20;

    static Sample of(TextFile file, Dialect dialect) {
        List<Row> rows = new ArrayList<>();
        List<Boolean> afterBlank = new ArrayList<>();
        try (Tokenizer tokenizer = new Tokenizer(file, dialect)) {
            Row row = new Row(file);
            boolean blank = false;
            while (rows.size() < ROWS
                    && (rows.size() < 3 || tokenizer.consumed() < CHARACTERS)
                    && tokenizer.next(row)) {
                if (row.filled() > 0) {
                    rows.add(row.copy());
                    afterBlank.add(blank);
                }
                blank = row.filled() == 0;
            }
            return new Sample(rows, afterBlank, false);
        } catch (RefusedException unreadable) {
            // If this dialect is chosen all the same, the full reading meets the fault again and reports it.
            return new Sample(rows, afterBlank, true);
        }
    }

    /** The commonest number of cells among rows that have several, or 1. */
    int commonSize() {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.stream().filter(row -> row.size() > 1).forEach(row -> counts.merge(row.size(), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue()
                        .thenComparing(Map.Entry::getKey, Comparator.naturalOrder()))
                .map(Map.Entry::getKey)
                .orElse(1);
    }

    /** The share of rows that are split, and into the same number of cells. */
    double evenShare() {
        int size = commonSize();
        return size == 1
                ? 0
                : share(rows.stream().filter(row -> row.size() == size).count());
    }

    /** The share of rows that are split at all. */
    double splitShare() {
        return share(rows.stream().filter(row -> row.size() > 1).count());
    }

    private double share(long count) {
        return rows.isEmpty() ? 0 : (failed ? 0.9 : 1) * count / rows.size();
    }
}
