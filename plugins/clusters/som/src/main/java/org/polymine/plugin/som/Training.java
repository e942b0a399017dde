package org.polymine.plugin.som;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Stretches;

/**
 * The batch map (Kohonen 2013). It starts flat in the plane of most variance. Each epoch moves every prototype to the mean of
 * the rows won around it, in a Gaussian neighbourhood that shrinks.
 */
final class Training {
    /** In cells. At the end, a cell's own rows count four times as much as those next door. */
    private static final double LAST_RADIUS = 0.6;

    private static final int POWER_ROUNDS = 20;

    private Training() {}

    static Cells of(Cloud cloud, Lattice lattice, int epochs, Context context) {
        Cells cells = flat(cloud, lattice, context);
        double firstRadius = Math.max(LAST_RADIUS, Math.max(lattice.width(), lattice.height()) / 3.0);
        for (int epoch = 1; epoch <= epochs; epoch++) {
            double done = (double) epoch / epochs;
            Catch won = new Catch(cloud, cells.winners(cloud.points(), context), lattice.size());
            cells = smoothed(cells, won, firstRadius * Math.pow(LAST_RADIUS / firstRadius, done), context);
            context.progress(0.9 * done);
        }
        return cells;
    }

    private static Cells smoothed(Cells old, Catch won, double radius, Context context) {
        Lattice lattice = old.lattice;
        double[] bell = IntStream.range(0, Math.max(lattice.width(), lattice.height()))
                .mapToDouble(steps -> Math.exp(-0.5 * Math.pow(steps / radius, 2)))
                .toArray();
        double[][] prototypes = new double[lattice.size()][];
        Stretches.forEach(context, lattice.size(), cell -> {
            double[] sums = new double[won.means[0].length];
            double total = 0;
            for (int index = 0; index < won.cells.length; index++) {
                double pull = won.weights[index]
                        * bell[Math.abs(lattice.x(cell) - lattice.x(won.cells[index]))]
                        * bell[Math.abs(lattice.y(cell) - lattice.y(won.cells[index]))];
                Cloud.addTimes(sums, pull, won.means[index]);
                total += pull;
            }
            prototypes[cell] = total < Double.MIN_NORMAL ? old.prototypes[cell] : divided(sums, total);
        });
        return new Cells(lattice, prototypes);
    }

    private static Cells flat(Cloud cloud, Lattice lattice, Context context) {
        double[] mean = cloud.mean();
        double[] first = component(cloud, mean, new double[mean.length], context);
        double[] second = component(cloud, mean, first, context);
        boolean wide = lattice.width() >= lattice.height();
        double[][] prototypes = new double[lattice.size()][];
        for (int cell = 0; cell < prototypes.length; cell++) {
            prototypes[cell] = mean.clone();
            Cloud.addTimes(prototypes[cell], offset(lattice.x(cell), lattice.width()), wide ? first : second);
            Cloud.addTimes(prototypes[cell], offset(lattice.y(cell), lattice.height()), wide ? second : first);
        }
        return new Cells(lattice, prototypes);
    }

    /** In deviations, so that the cells cover two on either side. */
    private static double offset(int position, int side) {
        return 4 * ((position + 0.5) / side - 0.5);
    }

    /** The direction of most variance at right angles to another, as long as the deviation along it. */
    private static double[] component(Cloud cloud, double[] mean, double[] other, Context context) {
        double total = Arrays.stream(cloud.weights()).sum();
        double[] excluded = unit(other);
        double[] direction = context.random(0).doubles(mean.length, 0.5, 1).toArray();
        double variance = 0;
        for (int round = 0; round < POWER_ROUNDS; round++) {
            context.checkCancelled();
            Cloud.addTimes(direction, -dot(direction, excluded), excluded);
            double[] unit = unit(direction);
            direction = new double[mean.length];
            variance = 0;
            for (int point = 0; point < cloud.size(); point++) {
                double[] centred = cloud.points()[point].clone();
                Cloud.addTimes(centred, -1, mean);
                double along = dot(centred, unit);
                Cloud.addTimes(direction, cloud.weights()[point] / total * along, centred);
                variance += cloud.weights()[point] / total * along * along;
            }
            direction = unit(direction);
        }
        return divided(direction, 1 / Math.sqrt(variance));
    }

    /** Zeros stay zeros. */
    private static double[] unit(double[] values) {
        double length = Arrays.stream(values).reduce(0, Math::hypot);
        return length > 0 ? divided(values, length) : values;
    }

    private static double[] divided(double[] values, double divisor) {
        return Arrays.stream(values).map(value -> value / divisor).toArray();
    }

    private static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int axis = 0; axis < one.length; axis++) {
            sum += one[axis] * other[axis];
        }
        return sum;
    }
}
