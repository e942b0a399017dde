package org.polymine.plugin.svm;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.polymine.api.Context;
import org.polymine.api.Ints;
import org.polymine.api.Network;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.kernels.features.Design;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Terms;

/** The kernels {@code exp(-gamma |x - z|^2)} and {@code (1 + gamma x.z)^2}. Each support vector is a unit of a hidden layer. */
final class KernelSpace implements Space {
    private static final int MAX_ROWS = 20_000;

    /** Any row may become a support vector, which the model holds in full. */
    private static final long MAX_CELLS = 5_000_000;

    private final Encoder encoder;
    private final Design design;
    private final double[] lengths;
    private final boolean radial;
    private final double gamma;
    private final Context context;

    KernelSpace(Terms terms, Svm.Params params, Context context) {
        int rows = terms.data().rows();
        if (rows > MAX_ROWS || (long) rows * terms.size() > MAX_CELLS) {
            throw new RefusedException(
                    "A kernel compares every row with every other, and takes at most 20,000 rows and 5 million cells, but the data has "
                            + rows + " rows of " + (terms.size() - 1)
                            + " terms. Use a sample, kernel=linear, or rbf-network.");
        }
        this.context = context;
        encoder = new Encoder(terms);
        design = encoder.design(context);
        lengths = design.squaredLengths();
        radial = params.kernel() == Svm.Kernel.RBF;
        double variance = design.totalVariance(terms.data().weights());
        gamma = requireNonNullElse(params.gamma(), variance > 0 ? 1 / variance : 1);
    }

    /** A training row's kernel with each of some others. */
    double[] kernels(int row, int[] others) {
        double[] own = design.dense(row);
        double[] kernels = new double[others.length];
        for (int at = 0; at < others.length; at++) {
            kernels[at] = kernel(design.dot(others[at], own), lengths[row] + lengths[others[at]]);
        }
        return kernels;
    }

    double kernelWithItself(int row) {
        return kernel(lengths[row], 2 * lengths[row]);
    }

    /** The product includes 1 for the design's constant column. */
    private double kernel(double product, double summedLengths) {
        if (radial) {
            return Math.exp(-gamma * Math.max(0, summedLengths - 2 * product));
        }
        double base = 1 + gamma * (product - 1);
        return base * base;
    }

    @Override
    public Machine solve(Problem problem, RandomGenerator random) {
        return new Smo(problem, this).solve(context);
    }

    /** Machines share their support vectors. */
    @Override
    public Wiring wire(List<Machine> machines) {
        int[] vectors = machines.stream()
                .flatMapToInt(
                        machine -> Arrays.stream(machine.function().sources().toArray()))
                .distinct()
                .sorted()
                .toArray();
        Network.Layer kernels = new Network.Layer(
                radial ? Network.Activation.RADIAL : Network.Activation.SQUARE,
                Arrays.stream(vectors).mapToObj(this::unit).toList());
        return new Wiring(
                vectors.length == 0 ? List.of() : List.of(kernels),
                machines.stream()
                        .map(Machine::function)
                        .map(function -> new Network.Unit(
                                function.bias(),
                                Ints.of(Arrays.stream(function.sources().toArray())
                                        .map(row -> Arrays.binarySearch(vectors, row))
                                        .toArray()),
                                function.weights()))
                        .toList());
    }

    private Network.Unit unit(int row) {
        double[] vector = design.dense(row);
        if (radial) {
            return encoder.radial(gamma, vector);
        }
        Arrays.setAll(vector, column -> column == 0 ? 1 : gamma * vector[column]);
        return encoder.sum(vector);
    }

    @Override
    public Result explain(Result result, List<String> names, List<Machine> machines) {
        return result.withFigure("gamma", gamma);
    }
}
