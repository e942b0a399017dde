package org.polymine.plugin.som;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.api.Context;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Pack;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.space.Stretches;
import org.polymine.kernels.words.Listing;

/** Draws a map, and measures how well it fits. */
final class MapReports {
    /** Of more axes than this, those that vary most over the map are shown. */
    private static final int MOST_PLANES = 60;

    private final Cloud cloud;
    private final Cells cells;
    private final Lattice lattice;
    private final int[] cellOfPoint;
    private final int[] clusterOfCell;

    MapReports(Cloud cloud, Cells cells, int[] cellOfPoint, int[] clusterOfCell) {
        this.cloud = cloud;
        this.cells = cells;
        this.lattice = cells.lattice;
        this.cellOfPoint = cellOfPoint;
        this.clusterOfCell = clusterOfCell;
    }

    Result addTo(Result result, Context context) {
        double[] distances = new double[cloud.size()];
        double[] folds = new double[cloud.size()];
        Stretches.forEach(context, cloud.size(), point -> {
            double[] squares = new double[lattice.size()];
            int winner = cells.winner(cloud.points()[point], squares);
            distances[point] = cloud.weights()[point] * Math.sqrt(squares[winner]);
            squares[winner] = Double.POSITIVE_INFINITY;
            folds[point] = lattice.touch(winner, Pack.least(squares, squares.length)) ? 0 : cloud.weights()[point];
        });
        double total = Arrays.stream(cloud.weights()).sum();
        return result.with("map", map())
                .with("planes", planes())
                .withFigure("quantization_error", Arrays.stream(distances).sum() / total)
                .withFigure("topographic_error", Arrays.stream(folds).sum() / total);
    }

    private Report map() {
        long[] rows = new long[lattice.size()];
        for (int row = 0; row < cloud.rows(); row++) {
            rows[cellOfPoint[cloud.pointOf(row)]]++;
        }
        return placed(Listing.ofPositions(lattice.size()))
                .whole("rows", cell -> rows[cell])
                .number("distance", this::distanceToNeighbours)
                .report()
                .drawn(
                        new Drawing.Grid(
                                "The map: each cell's cluster, shaded by its rows",
                                "map_x",
                                "map_y",
                                "rows",
                                "cluster"),
                        new Drawing.Grid(
                                "Distance to the cells around: ridges divide clusters",
                                "map_x",
                                "map_y",
                                "distance",
                                "cluster"));
    }

    /** The U-matrix of Ultsch and Siemon (1990). */
    private double distanceToNeighbours(int cell) {
        return IntStream.range(0, lattice.size())
                .filter(other -> other != cell && lattice.touch(cell, other))
                .mapToDouble(other -> Math.sqrt(Space.square(cells.prototypes[cell], cells.prototypes[other])))
                .average()
                .orElse(0);
    }

    private Report planes() {
        double[] ranges =
                IntStream.range(0, cloud.axes()).mapToDouble(this::range).toArray();
        int[] axes = IntStream.range(0, cloud.axes())
                .boxed()
                .sorted(Comparator.comparingDouble(axis -> -ranges[axis]))
                .limit(MOST_PLANES)
                .mapToInt(Integer::intValue)
                .sorted()
                .toArray();
        int size = lattice.size();
        return placed(Listing.ofPositions(axes.length * size).nominal("column", index -> name(axes[index / size])))
                .number(
                        "value",
                        index -> cloud.space()
                                .restore(axes[index / size], cells.prototypes[index % size][axes[index / size]]))
                .report()
                .drawn(new Drawing.Grid("A column over the map", "map_x", "map_y", "value", "cluster"))
                .chosenBy("column");
    }

    /** For a listing that goes through the cells once or more. */
    private Listing<Integer> placed(Listing<Integer> listing) {
        return listing.whole("map_x", index -> lattice.x(index % lattice.size()) + 1L)
                .whole("map_y", index -> lattice.y(index % lattice.size()) + 1L)
                .whole("cluster", index -> clusterOfCell[index % lattice.size()]);
    }

    private double range(int axis) {
        DoubleSummaryStatistics values = Arrays.stream(cells.prototypes)
                .mapToDouble(prototype -> prototype[axis])
                .summaryStatistics();
        return values.getMax() - values.getMin();
    }

    private String name(int index) {
        Clusters.Axis axis = cloud.space().axes().get(index);
        Integer label = axis.label();
        return axis.field().name()
                + (label == null ? "" : " = " + axis.field().labels().get(label));
    }
}
