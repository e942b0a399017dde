package org.polymine.plugin.som;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.kernels.space.Cloud;

/** The cells that have won any points, with the weight and the mean of those. */
final class Catch {
    final int[] cells;
    final double[] weights;
    final double[][] means;

    Catch(Cloud cloud, int[] cellOfPoint, int size) {
        double[] totals = new double[size];
        for (int point = 0; point < cloud.size(); point++) {
            totals[cellOfPoint[point]] += cloud.weights()[point];
        }
        double[][] byCell = new double[size][cloud.axes()];
        for (int point = 0; point < cloud.size(); point++) {
            int cell = cellOfPoint[point];
            Cloud.addTimes(byCell[cell], cloud.weights()[point] / totals[cell], cloud.points()[point]);
        }
        cells = IntStream.range(0, size).filter(cell -> totals[cell] > 0).toArray();
        weights = Arrays.stream(cells).mapToDouble(cell -> totals[cell]).toArray();
        means = Arrays.stream(cells).mapToObj(cell -> byCell[cell]).toArray(double[][]::new);
    }
}
