package org.polymine.plugin.som;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Table;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.space.Stretches;
import org.polymine.kernels.stored.Unpacker;

/** Puts rows on a map: gives each its cell's cluster, and the cell as {@code map_x} and {@code map_y}, from 1. */
final class Placing implements Deriver {
    private static final int FORMAT = 1;

    private final Space space;
    private final Cells cells;
    private final int[] clusterOfCell;

    Placing(Space space, Cells cells, int[] clusterOfCell) {
        this.space = space;
        this.cells = cells;
        this.clusterOfCell = clusterOfCell;
    }

    static Placing open(Derivation derivation) {
        Unpacker stored = new Unpacker(derivation, FORMAT);
        return new Placing(
                Space.unpack(derivation, stored),
                new Cells(new Lattice(stored.whole(), stored.whole()), stored.rows()),
                stored.wholes());
    }

    Derivation store(String algorithm) {
        return new Derivation(
                algorithm,
                space.fields(),
                List.of(Clusters.CLUSTER, Clusters.CLUSTER.withName("map_x"), Clusters.CLUSTER.withName("map_y")),
                FORMAT,
                space.pack()
                        .whole(cells.lattice.width())
                        .whole(cells.lattice.height())
                        .rows(cells.prototypes)
                        .wholes(clusterOfCell)
                        .bytes());
    }

    @Override
    public List<Column> derive(Table rows, Context context) {
        List<Column> columns = space.columns(rows);
        int[] winners = new int[rows.rows()];
        Stretches.forEach(
                context,
                winners.length,
                row -> winners[row] = cells.winner(space.place(columns, row), new double[clusterOfCell.length]));
        return Stream.<IntToLongFunction>of(
                        cell -> clusterOfCell[cell],
                        cell -> cells.lattice.x(cell) + 1L,
                        cell -> cells.lattice.y(cell) + 1L)
                .<Column>map(output -> new Column.Whole(
                        Arrays.stream(winners).mapToLong(output).toArray()))
                .toList();
    }
}
