package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Network;

/** What the sparse columns of some rows add to each unit of a network's first layer, in time for their stored values alone. */
final class SparseSums {
    private final BitSet covered = new BitSet();
    private final Network network;
    private final Column.Numeric[] columns;
    private final double[][] sums;

    SparseSums(Network network, MatchedRows rows) {
        Network.Layer first = network.layers().get(0);
        this.network = network;
        columns = new Column.Numeric[network.features().size()];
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

    private record Push(int feature, double size) {}

    /** For a linear classifier of sparse columns alone: those of each row that most favour its class over the next likeliest. */
    List<List<String>> reasons(Predictions predictions, int count) {
        if (network.layers().size() > 1
                || sums.length < 2
                || covered.isEmpty()
                || covered.cardinality() < columns.length) {
            return List.of();
        }
        double[][] weights = new double[sums.length][columns.length];
        for (int label = 0; label < weights.length; label++) {
            Network.Unit unit = network.layers().get(0).units().get(label);
            for (int source = 0; source < unit.sources().size(); source++) {
                weights[label][unit.sources().get(source)] += unit.weights().get(source);
            }
        }
        int[] rivals = IntStream.range(0, sums[0].length)
                .map(row -> Predictions.likeliest(
                        sums.length,
                        label -> label == predictions.predicted(row) ? -1 : predictions.probability(row, label)))
                .toArray();
        List<List<Push>> pushes =
                Stream.<List<Push>>generate(ArrayList::new).limit(rivals.length).toList();
        for (int feature = 0; feature < columns.length; feature++) {
            for (int at = 0; at < columns[feature].stored(); at++) {
                int row = columns[feature].storedRow(at);
                pushes.get(row)
                        .add(new Push(
                                feature,
                                columns[feature].storedValue(at)
                                        * (weights[predictions.predicted(row)][feature]
                                                - weights[rivals[row]][feature])));
            }
        }
        return pushes.stream()
                .map(own -> own.stream()
                        .filter(push -> push.size() > 0)
                        .sorted(Comparator.comparingDouble(push -> -push.size()))
                        .limit(count)
                        .map(push -> network.inputs()
                                .get(((Network.Scaled) network.features().get(push.feature())).input())
                                .name())
                        .toList())
                .toList();
    }
}
