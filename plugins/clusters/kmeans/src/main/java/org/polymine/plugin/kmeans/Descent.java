package org.polymine.plugin.kmeans;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Lloyd's iteration from one set of centres, resumed after each round of {@link Transfers}. */
final class Descent {
    /** Where a start ended. Its inertia is that of the rows assigned to these very centres. */
    static final class Outcome {
        private final double[][] centres;
        private final double inertia;
        private final int iterations;
        private final boolean converged;

        private Outcome(double[][] centres, double inertia, int iterations, boolean converged) {
            this.centres = Arrays.stream(centres).map(double[]::clone).toArray(double[][]::new);
            this.inertia = inertia;
            this.iterations = iterations;
            this.converged = converged;
        }

        double[][] centres() {
            return centres;
        }

        double inertia() {
            return inertia;
        }

        int iterations() {
            return iterations;
        }

        boolean converged() {
            return converged;
        }
    }

    private final Points points;
    private final double[][] centres;
    private final int[] clusterOfRow;

    /** Takes over {@code centres}, and moves them. */
    Descent(Points points, double[][] centres) {
        this.points = points;
        this.centres = centres;
        clusterOfRow = new int[points.size()];
    }

    /** Tells {@code progress} of shares of the work that add up to one. */
    Outcome run(int maxIterations, DoubleConsumer progress) {
        Totals totals = assign();
        Outcome settled = null;
        int iterations = 0;
        while (iterations < maxIterations) {
            moveCentres(totals);
            totals = assign();
            iterations++;
            progress.accept(1.0 / maxIterations);
            if (totals.moved == 0) {
                settled = new Outcome(centres, totals.inertia, iterations, true);
                if (!new Transfers(points, centres, totals.weights, clusterOfRow).improve()) {
                    break;
                }
                totals = assign();
            }
        }
        progress.accept(1 - (double) iterations / maxIterations);
        // Running out of iterations while refining must not cost a result that had converged.
        return settled != null ? settled : new Outcome(centres, totals.inertia, iterations, false);
    }

    /** Assigns every row. A cluster left empty takes the row that is farthest from its centre. */
    private Totals assign() {
        Totals totals = assignOnce();
        for (OptionalInt empty = emptyCluster(totals);
                empty.isPresent() && totals.farthestDistance > 0;
                empty = emptyCluster(totals)) {
            centres[empty.getAsInt()] = points.point(totals.farthestRow);
            totals = assignOnce();
        }
        return totals;
    }

    private Totals assignOnce() {
        return points
                .scan(
                        () -> new Totals(centres.length, points.axes().size()),
                        (totals, block) -> totals.assign(block, centres, clusterOfRow))
                .stream()
                .reduce(Totals::add)
                .orElseThrow();
    }

    private static OptionalInt emptyCluster(Totals totals) {
        return IntStream.range(0, totals.weights.length)
                .filter(cluster -> totals.weights[cluster] == 0)
                .findFirst();
    }

    private void moveCentres(Totals totals) {
        for (int cluster = 0; cluster < centres.length; cluster++) {
            for (int axis = 0; axis < totals.pulls.length && totals.weights[cluster] > 0; axis++) {
                centres[cluster][axis] += totals.pulls[axis][cluster] / totals.weights[cluster];
            }
        }
    }
}
