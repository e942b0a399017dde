package org.polymine.plugin.mlp;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Network;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Training;

/** A network's weights, and the passes of one row through it. One thread at a time uses it. */
final class Perceptron {
    /** By layer, source and unit. Source 0 is the constant 1, so its weights are the biases. */
    final double[][][] weights;

    /** Each layer's sums for the last row, which the backward pass turns into derivatives. */
    private final double[][] sums;

    Perceptron(double[][][] weights) {
        this.weights = weights;
        sums = Arrays.stream(weights).map(layer -> new double[layer[0].length]).toArray(double[][]::new);
    }

    /** Starts from Glorot and Bengio's (2010) random weights. */
    static Perceptron random(int terms, int hidden, int layers, int outputs, RandomGenerator random) {
        double[][][] weights = new double[layers + 1][][];
        for (int layer = 0; layer <= layers; layer++) {
            int sources = layer == 0 ? terms : hidden + 1;
            int units = layer == layers ? outputs : hidden;
            double reach = Math.sqrt(6.0 / (sources + units));
            weights[layer] = Stream.generate(() -> DoubleStream.generate(() -> random.nextDouble(-reach, reach))
                            .limit(units)
                            .toArray())
                    .limit(sources)
                    .toArray(double[][]::new);
        }
        return new Perceptron(weights);
    }

    /** An array of the weights' shape, with each of its lines made from theirs. */
    double[][][] mapped(UnaryOperator<double[]> line) {
        return Arrays.stream(weights)
                .map(layer -> Arrays.stream(layer).map(line).toArray(double[][]::new))
                .toArray(double[][][]::new);
    }

    double[][][] zeros() {
        return mapped(line -> new double[line.length]);
    }

    /** The sums of the last layer, in an array that the next pass uses again. */
    double[] forward(Design design, int row) {
        return forwardFrom(firstSums(design, row));
    }

    /** In an array that the next pass uses again. */
    double[] firstSums(Design design, int row) {
        Arrays.fill(sums[0], 0);
        for (int at = design.start(row); at < design.end(row); at++) {
            add(sums[0], design.value(at), weights[0][design.column(at)]);
        }
        return sums[0];
    }

    double[] forwardFrom(double[] firstSums) {
        double[] before = firstSums;
        for (int layer = 1; layer < weights.length; layer++) {
            System.arraycopy(weights[layer][0], 0, sums[layer], 0, sums[layer].length);
            for (int source = 0; source < before.length; source++) {
                if (before[source] > 0) {
                    add(sums[layer], before[source], weights[layer][source + 1]);
                }
            }
            before = sums[layer];
        }
        return before;
    }

    /** Adds the derivatives of a row's loss to the gradient, and returns that loss. */
    double learn(Lesson lesson, int row, double[][][] gradient) {
        double loss = lesson.loss(row, forward(lesson.design, row));
        for (int layer = weights.length - 1; layer > 0; layer--) {
            double[] own = sums[layer];
            double[] before = sums[layer - 1];
            add(gradient[layer][0], 1, own);
            for (int source = 0; source < before.length; source++) {
                double derivative = 0;
                if (before[source] > 0) {
                    add(gradient[layer][source + 1], before[source], own);
                    double[] line = weights[layer][source + 1];
                    for (int unit = 0; unit < own.length; unit++) {
                        derivative += line[unit] * own[unit];
                    }
                }
                before[source] = derivative;
            }
        }
        for (int at = lesson.design.start(row); at < lesson.design.end(row); at++) {
            add(gradient[0][lesson.design.column(at)], lesson.design.value(at), sums[0]);
        }
        return loss;
    }

    static void add(double[] sum, double factor, double[] values) {
        for (int at = 0; at < sum.length; at++) {
            sum[at] += factor * values[at];
        }
    }

    Network toNetwork(Encoder encoder, Training data) {
        int last = weights.length - 1;
        List<Network.Unit> outputs = units(last, encoder);
        return encoder.network(
                IntStream.range(0, last)
                        .mapToObj(layer -> new Network.Layer(Network.Activation.RECTIFIER, units(layer, encoder)))
                        .toList(),
                data.hasClasses() ? outputs : List.of(encoder.inTargetUnits(outputs.get(0))));
    }

    private List<Network.Unit> units(int layer, Encoder encoder) {
        return IntStream.range(0, sums[layer].length)
                .mapToObj(unit -> Arrays.stream(weights[layer])
                        .mapToDouble(line -> line[unit])
                        .toArray())
                .map(own -> layer == 0
                        ? encoder.sum(own)
                        : Network.Unit.dense(own[0], Arrays.copyOfRange(own, 1, own.length)))
                .toList();
    }
}
