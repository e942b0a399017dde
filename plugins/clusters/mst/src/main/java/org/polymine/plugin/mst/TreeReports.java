package org.polymine.plugin.mst;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Grouping;
import org.polymine.kernels.space.RowNames;
import org.polymine.kernels.words.Listing;

/** Lists a spanning tree's edges from the longest, and draws the tree where it is small enough. */
final class TreeReports {
    private static final int MOST_DRAWN_POINTS = 150;

    private TreeReports() {}

    static Result addTo(Result result, Table input, Cloud cloud, Edges edges, Grouping grouping) {
        List<String> names = names(input, cloud);
        Report listed = new Listing<>(IntStream.iterate(edges.count() - 1, edge -> edge >= 0, edge -> edge - 1)
                        .boxed()
                        .toList())
                .whole("rank", edge -> edges.count() - edge)
                .text("from", edge -> names.get(edges.get(edge).one()))
                .text("to", edge -> names.get(edges.get(edge).other()))
                .number("length", edge -> edges.get(edge).height())
                .number("inconsistency", edges::inconsistency)
                .text("kind", edge -> edges.isCut(edge) ? "cut" : "kept")
                .report();
        Drawing lengths = Drawing.Plot.of("Edges by length", "rank", Drawing.Layer.dots("length"))
                .colouredBy("kind");
        Result measured = result.withFigure(
                "tree_length",
                IntStream.range(0, edges.count())
                        .mapToDouble(edge -> edges.get(edge).height())
                        .sum());
        if (cloud.size() > MOST_DRAWN_POINTS) {
            return measured.with("edges", listed.drawn(lengths));
        }
        int[] clusters = grouping.numbersOfPoints();
        return measured.with(
                        "edges",
                        listed.drawn(new Drawing.Graph("The spanning tree", "points", null, "cluster", false), lengths))
                .with(
                        "points",
                        Listing.ofPositions(cloud.size())
                                .text("node", names::get)
                                .whole("cluster", point -> clusters[point])
                                .report());
    }

    /** Each point is called after its first row: by its id if those tell all points apart, or else by its number. */
    private static List<String> names(Table input, Cloud cloud) {
        int[] rows = cloud.firstRows();
        return RowNames.of(input)
                .map(names -> Arrays.stream(rows).mapToObj(names).toList())
                .filter(names -> !names.contains("") && new HashSet<>(names).size() == rows.length)
                .orElseGet(() -> Arrays.stream(rows)
                        .mapToObj(row -> String.valueOf(row + 1))
                        .toList());
    }
}
