package org.polymine.engine.score;

import java.util.Arrays;
import java.util.BitSet;
import org.polymine.api.Column;
import org.polymine.api.Network;

/** What the sparse columns of some rows add to each unit of a network's first layer, in time for their stored values alone. */
final class SparseSums {
    private final BitSet covered = new BitSet();
    private final double[][] sums;

    SparseSums(Network network, MatchedRows rows) {
        Network.Layer first = network.layers().get(0);
        Column.Numeric[] columns = new Column.Numeric[network.features().size()];
        for (int index = 0; index < columns.length && first.activation() != Network.Activation.RADIAL; index++) {
            int feature = index;
            if (network.features().get(feature) instanceof Network.Scaled scaled
                    && scaled.centre() == 0
                    && scaled.scale() == 1) {
                rows.sparse(network.inputs().get(scaled.input())).ifPresent(column -> {
                    columns[feature] = column;
                    covered.set(feature);
                });
            }
        }
        sums = new double[first.units().size()][covered.isEmpty() ? 0 : rows.size()];
        for (int index = 0; index < sums.length && !covered.isEmpty(); index++) {
            Network.Unit unit = first.units().get(index);
            for (int source = 0; source < unit.sources().size(); source++) {
                if (covers(unit.sources().get(source))) {
                    add(
                            sums[index],
                            columns[unit.sources().get(source)],
                            unit.weights().get(source));
                }
            }
        }
    }

    private static void add(double[] sums, Column.Numeric column, double weight) {
        for (int at = 0; at < column.stored(); at++) {
            sums[column.storedRow(at)] += weight * column.storedValue(at);
        }
    }

    /** Whether a feature is in the sums. */
    boolean covers(int feature) {
        return covered.get(feature);
    }

    /** A fresh copy of each unit's sums for some rows. */
    double[][] of(int from, int length) {
        return Arrays.stream(sums)
                .map(unit -> covered.isEmpty() ? new double[length] : Arrays.copyOfRange(unit, from, from + length))
                .toArray(double[][]::new);
    }
}
