package org.polymine.plugin.c45;

import java.util.Arrays;

/**
 * A node's cases as entries of (code, class, weight) in the order of one attribute's codes, with the gaps first. Where
 * codes are few it counts into a table, and otherwise it sorts by radix; both take linear time. Reused by one thread.
 */
final class Tally {

    private static final int FEWEST_FOR_RADIX = 48;
    private static final int TABLE_CELLS_PER_CASE = 4;

    /** Each entry has its code in the upper half, and in the lower the place of its class and weight. */
    private long[] entries = {};

    private long[] spare = {};

    private double[] table = {};
    private int[] cellClasses = {};
    private double[] cellWeights = {};
    private int[] classes = {};
    private double[] weights = {};
    private int size;

    void fill(Attribute attribute, Sample sample) {
        if (entries.length < sample.size()) {
            entries = new long[sample.size()];
            spare = new long[sample.size()];
            cellClasses = new int[sample.size()];
            cellWeights = new double[sample.size()];
        }
        long cells = (attribute.distinct + 1L) * sample.classCount();
        if (cells <= Math.min((long) TABLE_CELLS_PER_CASE * sample.size(), Integer.MAX_VALUE / 2)) {
            count(attribute, sample, (int) cells);
        } else {
            sort(attribute, sample);
        }
    }

    int size() {
        return size;
    }

    int code(int entry) {
        return (int) (entries[entry] >>> Integer.SIZE);
    }

    /** A position in the sample's classes. */
    int classOf(int entry) {
        return classes[(int) entries[entry]];
    }

    double weight(int entry) {
        return weights[(int) entries[entry]];
    }

    /** Whether this entry and the next are the only ones of their codes, and have the same class. */
    boolean isInsideRun(int entry) {
        return entry > 0
                && entry + 2 < size
                && classOf(entry) == classOf(entry + 1)
                && code(entry - 1) != code(entry)
                && code(entry + 1) != code(entry + 2);
    }

    private void count(Attribute attribute, Sample sample, int cells) {
        if (table.length < cells) {
            table = new double[cells];
        }
        int classCount = sample.classCount();
        for (int i = 0; i < sample.size(); i++) {
            table[attribute.codes[sample.rows[i]] * classCount + sample.classes[i]] += sample.weights[i];
        }
        classes = cellClasses;
        weights = cellWeights;
        size = 0;
        for (int code = 0, cell = 0; cell < cells; code++) {
            for (int label = 0; label < classCount; label++, cell++) {
                if (table[cell] > 0) {
                    classes[size] = label;
                    weights[size] = table[cell];
                    entries[size] = (long) code << Integer.SIZE | size;
                    size++;
                    table[cell] = 0;
                }
            }
        }
    }

    private void sort(Attribute attribute, Sample sample) {
        classes = sample.classes;
        weights = sample.weights;
        size = sample.size();
        for (int i = 0; i < size; i++) {
            entries[i] = (long) attribute.codes[sample.rows[i]] << Integer.SIZE | i;
        }
        if (size < FEWEST_FOR_RADIX) {
            Arrays.sort(entries, 0, size);
            return;
        }
        for (int shift = 0; (long) attribute.distinct >> shift != 0; shift += Byte.SIZE) {
            long[] sorted = spare;
            Radix.sortByDigit(entries, size, Integer.SIZE + shift, sorted);
            spare = entries;
            entries = sorted;
        }
    }
}
