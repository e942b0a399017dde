package org.polymine.kernels.features;

import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Deals training rows into folds at random, so that each fold gets its share of each class. */
public final class Folds {
    private final int count;
    private final int[] foldOfRow;

    /** There are no more folds than rows. */
    public Folds(Training data, int wanted, RandomGenerator random) {
        count = Math.min(wanted, data.rows());
        int[] order = IntStream.range(0, data.rows()).toArray();
        shuffle(order, random);
        int[] dealt = data.hasClasses()
                ? Arrays.stream(order)
                        .boxed()
                        .sorted(Comparator.comparingInt(row -> data.classes()[row]))
                        .mapToInt(Integer::intValue)
                        .toArray()
                : order;
        foldOfRow = new int[dealt.length];
        for (int turn = 0; turn < dealt.length; turn++) {
            foldOfRow[dealt[turn]] = turn % count;
        }
    }

    public static void shuffle(int[] rows, RandomGenerator random) {
        for (int last = rows.length - 1; last > 0; last--) {
            int chosen = random.nextInt(last + 1);
            int row = rows[chosen];
            rows[chosen] = rows[last];
            rows[last] = row;
        }
    }

    public int count() {
        return count;
    }

    /** The rows of a fold, ascending. */
    public int[] held(int fold) {
        return IntStream.range(0, foldOfRow.length)
                .filter(row -> foldOfRow[row] == fold)
                .toArray();
    }

    /** The rows of the other folds, ascending. */
    public int[] rest(int fold) {
        return IntStream.range(0, foldOfRow.length)
                .filter(row -> foldOfRow[row] != fold)
                .toArray();
    }
}
