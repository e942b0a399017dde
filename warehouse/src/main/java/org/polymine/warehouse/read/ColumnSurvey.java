package org.polymine.warehouse.read;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one pass learns about one column. While memory allows, it keeps each different text once, and each row's number
 * for it; then every text is examined only once, and the file need not be read again.
 */
final class ColumnSurvey {
    private final Evidence evidence = new Evidence();
    private final DistinctCount distinct = new DistinctCount();

    private @Nullable Vocabulary vocabulary = new Vocabulary();
    private long[] counts = new long[4];
    /** For each row, zero if it is missing, and otherwise one more than its text's number. */
    private int @Nullable [] entries = new int[4];

    private int rows;
    private long missing;

    private boolean tooManyLabels;

    void addMissing() {
        missing++;
        keep(0);
    }

    void add(Cell cell, BlockPass.Scanners scanners) {
        if (vocabulary == null) {
            evidence.add(cell, 1, scanners.number(), scanners.date());
            distinct.add(cell, false);
            return;
        }
        int id = vocabulary.add(cell);
        if (id == counts.length) {
            counts = Arrays.copyOf(counts, 2 * id);
        }
        counts[id]++;
        keep(id + 1);
    }

    private void keep(int entry) {
        if (entries != null) {
            if (rows == entries.length) {
                entries = Arrays.copyOf(entries, rows + rows / 2);
            }
            entries[rows++] = entry;
        }
    }

    long bytes() {
        return distinct.bytes()
                + (vocabulary == null ? 0 : vocabulary.bytes() + 8L * counts.length)
                + (entries == null ? 0 : 4L * entries.length);
    }

    void forgetRows() {
        entries = null;
    }

    /** From here on, every cell is examined as it comes. */
    void forgetTexts(BlockPass.Scanners scanners) {
        finish(scanners);
        forgetRows();
        vocabulary = null;
    }

    /** Examines the texts that were only counted so far. */
    void finish(BlockPass.Scanners scanners) {
        if (vocabulary == null) {
            return;
        }
        Cell view = new Cell();
        for (int id = 0; id < vocabulary.size(); id++) {
            evidence.add(vocabulary.view(id, view), counts[id], scanners.number(), scanners.date());
            distinct.add(view, counts[id] > 1);
        }
        tooManyLabels = hasTooManyLabels();

        counts = new long[0];
    }

    boolean hasTooManyLabels() {
        return vocabulary == null
                ? tooManyLabels
                : vocabulary.size() > Limits.LABELS || vocabulary.characters() > Limits.LABEL_CHARACTERS;
    }

    /** Whether there are many different texts and the first are all numbers or dates, so labels are unlikely to be needed. */
    boolean seemsMeasured() {
        if (vocabulary == null || vocabulary.size() < 1000) {
            return false;
        }
        Cell view = new Cell();
        int values = 0;
        for (int id = 0; id < 20; id++) {
            values += Heading.isValue(vocabulary.view(id, view)) ? 1 : 0;
        }
        return values > 15;
    }

    Evidence evidence() {
        return evidence;
    }

    long missing() {
        return missing;
    }

    /** All different texts, unless they were forgotten. */
    @Nullable
    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** Gives up the rows' entries, if they were kept. */
    int @Nullable [] takeEntries() {
        int[] taken = entries == null ? null : Arrays.copyOf(entries, rows);
        entries = null;
        return taken;
    }

    /** The number of different texts, which past {@link DistinctCount#EXACT} is an estimate. */
    long distinct() {
        return distinct.hasRepeats() ? Math.min(distinct.count(), evidence.values - 1) : evidence.values;
    }
}
