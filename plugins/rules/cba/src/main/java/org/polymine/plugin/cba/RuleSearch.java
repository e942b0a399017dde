package org.polymine.plugin.cba;

import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.rules.Levels;
import org.polymine.kernels.rules.TrainingRows;

/** One thread's search for the rules of one length. It splits the rows by a column, and each frequent part by a later one. */
final class RuleSearch {
    private final TrainingRows data;
    private final List<Levels> columns;
    private final BestRules best;
    private final int length;
    private final Context context;
    private final int[] tests;

    /** For each depth, the rows that are being split, grouped by level. */
    private final int[][] grouped;

    private final int[] levelPlaces;
    private final int[] metLevels;
    private final double[] classWeights;
    private final int[] metClasses;
    private long furtherCells;

    RuleSearch(TrainingRows data, List<Levels> columns, BestRules best, int length, Context context) {
        this.data = data;
        this.columns = columns;
        this.best = best;
        this.length = length;
        this.context = context;
        tests = new int[2 * length];
        grouped = new int[length][data.size()];
        levelPlaces = new int[columns.stream().mapToInt(Levels::count).max().orElse(0)];
        metLevels = new int[levelPlaces.length];
        classWeights = new double[data.classCount()];
        metClasses = new int[data.classCount()];
    }

    /** Offers the rules whose first test is of this column. Returns how many more cells the next length will read. */
    long startAt(int column) {
        split(data.all(), 0, data.size(), column, 0);
        return furtherCells;
    }

    private void split(int[] rows, int from, int to, int column, int depth) {
        Levels levels = columns.get(column);
        int[] parts = grouped[depth];
        int size = group(rows, from, to, levels, parts);
        for (int start = 0, end = 0; start < size; start = end) {
            int level = levels.code(parts[start]);
            while (end < size && levels.code(parts[end]) == level) {
                end++;
            }
            // A test that excludes no row only makes a longer twin of every rule.
            if (end - start < to - from) {
                tests[2 * depth] = column;
                tests[2 * depth + 1] = level;
                visit(parts, start, end, column, depth + 1);
            }
        }
    }

    /** A counting sort that leaves out missing values, and touches only the levels that occur. */
    private int group(int[] rows, int from, int to, Levels levels, int[] parts) {
        int met = 0;
        for (int index = from; index < to; index++) {
            int level = levels.code(rows[index]);
            if (level >= 0 && levelPlaces[level]++ == 0) {
                metLevels[met++] = level;
            }
        }
        int size = 0;
        for (int index = 0; index < met; index++) {
            int count = levelPlaces[metLevels[index]];
            levelPlaces[metLevels[index]] = size;
            size += count;
        }
        for (int index = from; index < to; index++) {
            int level = levels.code(rows[index]);
            if (level >= 0) {
                parts[levelPlaces[level]++] = rows[index];
            }
        }
        for (int index = 0; index < met; index++) {
            levelPlaces[metLevels[index]] = 0;
        }
        return size;
    }

    private void visit(int[] rows, int from, int to, int column, int tested) {
        int met = 0;
        double covered = 0;
        for (int index = from; index < to; index++) {
            int label = data.classOf(rows[index]);
            if (classWeights[label] == 0) {
                metClasses[met++] = label;
            }
            classWeights[label] += data.weight(rows[index]);
            covered += data.weight(rows[index]);
        }
        boolean frequent = false;
        for (int index = 0; index < met; index++) {
            int label = metClasses[index];
            if (best.isFrequent(label, classWeights[label])) {
                frequent = true;
                if (tested == length) {
                    best.offer(tests, label, classWeights[label], covered, rows, from, to);
                }
            }
            classWeights[label] = 0;
        }
        // No longer rule can come before one that is never wrong.
        if (!frequent || met == 1) {
            return;
        }
        if (tested == length) {
            furtherCells += (long) (to - from) * (columns.size() - column - 1);
            return;
        }
        context.checkCancelled();
        for (int next = column + 1; next < columns.size(); next++) {
            split(rows, from, to, next, tested);
        }
    }
}
