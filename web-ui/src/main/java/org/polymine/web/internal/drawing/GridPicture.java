package org.polymine.web.internal.drawing;

import static org.polymine.web.internal.Words.tr;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.polymine.api.Drawing;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;

/** A {@link Drawing.Grid} as a table of shaded cells. */
public final class GridPicture {
    private static final int MOST_ACROSS = 60;
    private static final int MOST_DOWN = 100;
    /** Beyond this many columns, cells are too narrow for their numbers, which are left to their tooltips. */
    private static final int MOST_WRITTEN = 24;

    private static final int MOST_SIDE_BY_SIDE = 8;

    private GridPicture() {}

    public static Element of(Drawing.Grid grid, List<Row> rows) {
        List<String> allAcross =
                rows.stream().map(row -> row.text(grid.x())).distinct().toList();
        List<String> across = allAcross.subList(0, Math.min(MOST_ACROSS, allAcross.size()));
        Map<String, Map<String, Row>> lines = new LinkedHashMap<>();
        rows.forEach(row -> lines.computeIfAbsent(row.text(grid.y()), down -> new HashMap<>())
                .put(row.text(grid.x()), row));
        DoubleSummaryStatistics range = rows.stream()
                .mapToDouble(row -> row.number(grid.value()))
                .filter(Double::isFinite)
                .summaryStatistics();
        double most = Math.max(range.getMax(), -range.getMin());
        Element figure = new Element("div").addClass("heat");
        if (across.size() <= MOST_SIDE_BY_SIDE) {
            figure.addClass("narrow");
        }
        Element table = figure.appendElement("table").attr("aria-label", grid.title());
        if (across.size() > MOST_WRITTEN) {
            table.addClass("dense");
        }
        Element head = table.appendElement("tr");
        head.appendElement("th")
                .addClass("corner")
                .text(Formats.figure(grid.y()) + " ↓ " + Formats.figure(grid.x()) + " →");
        across.forEach(name -> head.appendElement("th").attr("scope", "col").text(name));
        lines.entrySet().stream().limit(MOST_DOWN).forEach(cells -> {
            Element line = table.appendElement("tr");
            line.appendElement("th").attr("scope", "row").text(cells.getKey());
            for (String name : across) {
                Element cell = line.appendElement("td");
                Optional.ofNullable(cells.getValue().get(name))
                        .ifPresent(row -> fill(cell, grid, row, most, across.size() <= MOST_WRITTEN));
            }
        });
        figure.appendElement("p")
                .addClass("muted")
                .text(tr(
                                "Shaded by {0}, from {1} to {2}.",
                                Formats.figure(grid.value()).toLowerCase(Locale.ROOT),
                                Formats.number(range.getMin()),
                                Formats.number(range.getMax()))
                        + (across.size() < allAcross.size() || lines.size() > MOST_DOWN
                                ? " " + tr("Not all cells fit; the table has them all.")
                                : ""));
        return figure;
    }

    private static void fill(Element cell, Drawing.Grid grid, Row row, double most, boolean written) {
        double value = row.number(grid.value());
        String label = grid.label();
        String number = Double.isNaN(value) ? "" : Formats.number(value);
        String hue = "cluster".equals(label) && row.value("cluster") instanceof Long cluster
                ? ";--accent:" + Colours.of(cluster.intValue() - 1)
                : "";
        cell.addClass(value < 0 ? "below" : "above")
                .attr(
                        "style",
                        "--share:" + (Double.isFinite(value / most) ? Math.round(100 * Math.abs(value) / most) : 0)
                                + "%" + hue)
                .attr("title", label == null ? number : row.text(label) + ": " + number)
                .text(!written ? "" : label == null ? number : row.text(label));
    }
}
