package org.polymine.plugin.som;

import java.util.Arrays;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.linkage.Agglomeration;
import org.polymine.kernels.linkage.Centres;
import org.polymine.kernels.linkage.Components;
import org.polymine.kernels.linkage.Join;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Pack;

/** Merges a map's cells by the rows that they won. A cell that won none goes with the rows nearest to its prototype. */
final class Regions {
    private final int count;
    private final int[] regionOfCell;

    Regions(Cloud cloud, Cells cells, int[] cellOfPoint, int k, Context context) {
        Catch won = new Catch(cloud, cellOfPoint, cells.lattice.size());
        count = Math.min(k, won.cells.length);
        List<Join> joins =
                Agglomeration.byChain(Centres.ward(won.means, won.weights), share -> context.checkCancelled());
        int[] regions = Components.of(won.cells.length, joins.subList(0, won.cells.length - count));
        Pack means = new Pack(won.means);
        double[] squares = new double[means.size()];
        regionOfCell = new int[cells.lattice.size()];
        for (int cell = 0; cell < regionOfCell.length; cell++) {
            int index = Arrays.binarySearch(won.cells, cell);
            if (index < 0) {
                means.measure(cells.prototypes[cell], squares);
                index = Pack.least(squares, squares.length);
            }
            regionOfCell[cell] = regions[index];
        }
    }

    int count() {
        return count;
    }

    /** From 0. */
    int of(int cell) {
        return regionOfCell[cell];
    }
}
