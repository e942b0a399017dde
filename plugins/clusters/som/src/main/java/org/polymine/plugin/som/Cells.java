package org.polymine.plugin.som;

import org.polymine.api.Context;
import org.polymine.kernels.space.Pack;
import org.polymine.kernels.space.Stretches;

/** A map: each cell of a lattice has a point, its prototype, and wins the rows that are nearest to that. */
final class Cells {
    final Lattice lattice;
    final double[][] prototypes;
    private final Pack pack;

    Cells(Lattice lattice, double[][] prototypes) {
        this.lattice = lattice;
        this.prototypes = prototypes;
        pack = new Pack(prototypes);
    }

    /** Leaves the squared distances to all cells in {@code squares}. */
    int winner(double[] point, double[] squares) {
        pack.measure(point, squares);
        return Pack.least(squares, prototypes.length);
    }

    int[] winners(double[][] points, Context context) {
        int[] winners = new int[points.length];
        Stretches.map(context, points.length, (from, to) -> {
            double[] squares = new double[prototypes.length];
            for (int point = from; point < to; point++) {
                context.checkCancelled();
                winners[point] = winner(points[point], squares);
            }
            return to;
        });
        return winners;
    }
}
