package org.polymine.plugin.gradientboosting;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Forest;

/** A node of one round's tree, and so the tree below it. It has too few leaves for recursion to run deep. */
final class SmallTree {
    /** What a leaf adds to its rows' score. */
    double step;

    private @Nullable Fork fork;

    private record Fork(Split split, SmallTree left, SmallTree right) {}

    void fork(Split split, SmallTree left, SmallTree right) {
        fork = new Fork(split, left, right);
    }

    boolean isLeaf() {
        return fork == null;
    }

    /** Adds its steps to the scores of rows that it was not grown on. */
    void addSteps(Bins bins, int[] rows, double[] scores) {
        addSteps(bins, rows, scores, IntStream.range(0, rows.length).toArray(), 0, rows.length);
    }

    private void addSteps(Bins bins, int[] rows, double[] scores, int[] positions, int from, int to) {
        if (fork == null) {
            for (int at = from; at < to; at++) {
                scores[positions[at]] += step;
            }
            return;
        }
        byte[] tested = bins.columns.get(fork.split().column()).bins;
        byte[] goesLeft = fork.split().table();
        int middle = from;
        for (int at = from; at < to; at++) {
            int position = positions[at];
            positions[at] = positions[middle];
            positions[middle] = position;
            middle += goesLeft[tested[rows[position]] & 0xFF];
        }
        fork.left().addSteps(bins, rows, scores, positions, from, middle);
        fork.right().addSteps(bins, rows, scores, positions, middle, to);
    }

    /** Adds its nodes to a stored tree, and shows its tests to {@code seen}. */
    void addTo(Forest.Builder tree, Bins bins, int output, Consumer<Split> seen) {
        if (fork == null) {
            tree.leaf(output, step);
            return;
        }
        seen.accept(fork.split());
        fork.split().addTo(tree, bins.columns.get(fork.split().column()));
        fork.left().addTo(tree, bins, output, seen);
        fork.right().addTo(tree, bins, output, seen);
    }
}
