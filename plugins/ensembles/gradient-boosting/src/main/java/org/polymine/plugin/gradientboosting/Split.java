package org.polymine.plugin.gradientboosting;

import java.util.BitSet;
import org.polymine.api.Forest;

/**
 * A test on bins.
 *
 * @param column a position among the binned columns
 * @param left the bins that go left
 * @param leftSum the {@link Slopes} of the rows that do
 * @param gain twice the fall of the log loss that a full step promises, or that of the squared error
 */
record Split(int column, BitSet left, long leftSum, double gain) {
    /** For each bin, 1 if it goes left. Adding that spares a jump that the processor would mispredict. */
    byte[] table() {
        byte[] table = new byte[BinnedColumn.MOST_BINS];
        for (int bin = left.nextSetBit(0); bin >= 0; bin = left.nextSetBit(bin + 1)) {
            table[bin] = 1;
        }
        return table;
    }

    /** Adds the test to a stored tree. */
    void addTo(Forest.Builder tree, BinnedColumn tested) {
        if (tested.numeric) {
            tree.atMost(tested.input, tested.cutAfter(left.length() - 1), left.get(BinnedColumn.GAPS));
        } else {
            tree.among(tested.input, left.stream().map(tested::label).toArray(), false);
        }
    }
}
