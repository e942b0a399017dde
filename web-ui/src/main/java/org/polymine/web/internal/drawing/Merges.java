package org.polymine.web.internal.drawing;

import static java.util.Objects.requireNonNull;
import static org.polymine.web.internal.Words.tr;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.polymine.service.result.PartQuery;
import org.polymine.web.internal.PartRows;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;

/** The top of a {@link Drawing.Dendrogram}, which can be cut and drawn. Below its last merges, a leaf stands for all its rows. */
public final class Merges {
    private static final int MOST_DRAWN = 79;
    private static final int LEFT = 56;
    private static final int RIGHT = 1030;
    private static final int TOP = 12;
    private static final int BOTTOM = 290;
    private static final int LONGEST_NAME = 16;

    private final long last;
    private final long firstDrawn;
    /** Those that are drawn, and those that their leaves stand for, by their numbers. */
    private final Map<Long, Row> merges = new HashMap<>();

    /** One side of a merge: another merge, or minus the number of a row. */
    private record Branch(long id, String name) {}

    private record Place(double x, double y) {}

    /** For a part that has rows. */
    public Merges(PartRows rows) {
        last = rows.part().rows();
        firstDrawn = Math.max(1, last - MOST_DRAWN + 1);
        rows.page(PartQuery.ALL, firstDrawn - 1, MOST_DRAWN)
                .forEach(row -> merges.put((long) row.number("merge"), row));
        Map<Long, List<Row>> pages = new HashMap<>();
        for (Branch branch : drawnFrom(firstDrawn).flatMap(Merges::branches).toList()) {
            if (branch.id() > 0 && branch.id() < firstDrawn) {
                List<Row> page = pages.computeIfAbsent(
                        (branch.id() - 1) / PartRows.BATCH,
                        number -> rows.page(PartQuery.ALL, number * PartRows.BATCH, PartRows.BATCH));
                merges.put(branch.id(), page.get((int) ((branch.id() - 1) % PartRows.BATCH)));
            }
        }
    }

    /** The most clusters that a cut of the picture can give. */
    public int leaves() {
        return (int) (last - firstDrawn + 2);
    }

    /** The sizes of a cut's clusters, the largest first. */
    public List<Long> sizes(int clusters) {
        return roots(clusters).stream().map(this::size).toList();
    }

    public Element draw(String title, int clusters) {
        Element svg = new Element("svg")
                .addClass("dendrogram")
                .attr("viewBox", "0 0 1040 390")
                .attr("role", "img")
                .attr("aria-label", title);
        new Pen(svg, clusters).drawAll();
        return svg;
    }

    private Stream<Row> drawnFrom(long first) {
        return LongStream.rangeClosed(first, last).mapToObj(this::merge);
    }

    private Row merge(long id) {
        return requireNonNull(merges.get(id));
    }

    private List<Long> roots(int clusters) {
        long firstUndone = last - clusters + 2;
        return clusters == 1
                ? List.of(last)
                : drawnFrom(firstUndone)
                        .flatMap(Merges::branches)
                        .map(Branch::id)
                        .filter(id -> id < firstUndone)
                        .sorted(Comparator.comparingLong(id -> -size(id)))
                        .toList();
    }

    private static Stream<Branch> branches(Row merge) {
        return Stream.of("left", "right")
                .map(side -> new Branch(
                        (long) merge.number(side), merge.has(side + "_name") ? merge.text(side + "_name") : ""));
    }

    private long size(long id) {
        return id < 0 ? 1 : (long) merge(id).number("size");
    }

    /** Draws one cut. A merge may lie below those that it joins, as with centroid linkage. */
    private final class Pen {
        private final Element svg;
        private final int clusters;
        private final List<Long> roots;
        private final Axis heights;
        private int leavesDrawn;

        Pen(Element svg, int clusters) {
            this.svg = svg;
            this.clusters = clusters;
            this.roots = clusters > leaves() ? List.of() : roots(clusters);
            this.heights = Axis.over(
                    DoubleStream.concat(
                                    DoubleStream.of(0),
                                    drawnFrom(firstDrawn).mapToDouble(merge -> merge.number("height")))
                            .summaryStatistics(),
                    BOTTOM,
                    TOP);
        }

        void drawAll() {
            for (int tick = 0; tick <= heights.steps(); tick++) {
                double height = heights.tick(tick);
                line("grid", "M" + LEFT + " " + heights.position(height) + "H" + RIGHT);
                text(Formats.number(height), "translate(" + (LEFT - 6) + " " + heights.position(height) + ")");
            }
            draw(new Branch(last, ""), Traces.GREY);
            if (clusters > 1 && clusters <= leaves()) {
                long undone = last - clusters + 2;
                double below = undone > firstDrawn ? merge(undone - 1).number("height") : 0;
                line(
                        "guide",
                        "M" + LEFT + " " + heights.position((merge(undone).number("height") + below) / 2) + "H"
                                + RIGHT);
            }
        }

        private Place draw(Branch branch, int inherited) {
            int colour = roots.contains(branch.id()) ? roots.indexOf(branch.id()) : inherited;
            if (branch.id() < firstDrawn) {
                return leaf(branch, colour);
            }
            Row merge = merge(branch.id());
            List<Branch> sides = branches(merge).toList();
            Place left = draw(sides.get(0), colour);
            Place right = draw(sides.get(1), colour);
            double y = heights.position(merge.number("height"));
            line("line", "M" + left.x() + " " + left.y() + "V" + y + "H" + right.x() + "V" + right.y())
                    .attr("stroke", Colours.of(colour))
                    .appendElement("title")
                    .text(tr(
                            "{0}, joined at {1}",
                            Formats.count(size(branch.id()), "row"), Formats.number(merge.number("height"))));
            return new Place((left.x() + right.x()) / 2, y);
        }

        private Place leaf(Branch branch, int colour) {
            double x = Math.rint(LEFT + (RIGHT - LEFT) * (leavesDrawn++ + 0.5) / leaves());
            String name = branch.id() > 0
                    ? Formats.count(size(branch.id()), "row")
                    : branch.name().isEmpty() ? tr("row {0}", -branch.id()) : branch.name();
            svg.appendElement("circle")
                    .attr("cx", Double.toString(x))
                    .attr("cy", Integer.toString(BOTTOM))
                    .attr("r", "3")
                    .attr("fill", Colours.of(colour));
            text(Formats.shortened(name, LONGEST_NAME), "translate(" + x + " " + (BOTTOM + 8) + ") rotate(-90)")
                    .appendElement("title")
                    .text(name);
            return new Place(x, BOTTOM);
        }

        private Element line(String style, String path) {
            return svg.appendElement("path").addClass(style).attr("d", path);
        }

        private Element text(String text, String place) {
            return svg.appendElement("text")
                    .attr("transform", place)
                    .attr("text-anchor", "end")
                    .text(text);
        }
    }
}
