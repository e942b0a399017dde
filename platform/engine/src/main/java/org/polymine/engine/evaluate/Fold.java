package org.polymine.engine.evaluate;

import java.util.BitSet;
import java.util.List;

/**
 * One division of the rows. It trains on every row that it does not hold out.
 *
 * @param repeat from 1
 * @param heldOut ascending
 */
record Fold(int repeat, String name, List<Integer> heldOut) {
    int[] testRows() {
        return heldOut.stream().mapToInt(Integer::intValue).toArray();
    }

    int[] trainingRows(int rows) {
        BitSet training = new BitSet(rows);
        training.set(0, rows);
        heldOut.forEach(training::clear);
        return training.stream().toArray();
    }
}
