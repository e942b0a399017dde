package org.polymine.web.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Terms;

/**
 * Lines or dots in SVG.
 *
 * @param series rows by the name of their line
 * @param diagonal whether to draw the line on which x equals y
 */
record Plot(Map<String, List<Row>> series, String x, String y, boolean joined, boolean diagonal) {
    private static final int LEFT = 64;
    private static final int RIGHT = 440;
    private static final int TOP = 10;
    private static final int BOTTOM = 290;
    private static final int GOLDEN_ANGLE = 137;

    /** A range with round ends, laid between two places on the page. */
    private record Axis(double low, double step, int steps, int from, int to) {
        static Axis over(DoubleSummaryStatistics values, int from, int to) {
            double least = values.getCount() == 0 ? 0 : values.getMin();
            double span = values.getMax() > least ? values.getMax() - least : 1;
            double power = Math.pow(10, Math.floor(Math.log10(span / 5)));
            double step = power
                    * IntStream.of(1, 2, 5)
                            .filter(times -> times * power * 5.001 >= span)
                            .findFirst()
                            .orElse(10);
            double low = Math.floor(least / step) * step;
            return new Axis(low, step, (int) Math.ceil((least + span - low) / step - 1e-9), from, to);
        }

        double tick(int index) {
            return Math.abs(low + index * step) < step / 2 ? 0 : low + index * step;
        }

        String place(double value) {
            return Double.toString(Math.rint(10 * (from + (to - from) * (value - low) / (step * steps))) / 10);
        }
    }

    Plot withDiagonal() {
        return new Plot(series, x, y, joined, true);
    }

    Element draw() {
        Axis across = Axis.over(range(x), LEFT, RIGHT);
        Axis up = Axis.over(range(y), BOTTOM, TOP);
        Element figure = new Element("figure").addClass("plot");
        figure.appendElement("figcaption").text(Terms.label(y));
        Element svg = figure.appendElement("svg")
                .attr("width", "460")
                .attr("height", "335")
                .attr("role", "img")
                .attr("aria-label", Terms.label(y) + " / " + Terms.label(x));
        for (int index = 0; index <= up.steps(); index++) {
            String level = up.place(up.tick(index));
            svg.appendElement("path")
                    .attr("d", "M" + LEFT + " " + level + "H" + RIGHT)
                    .addClass("grid");
            label(svg, Integer.toString(LEFT - 6), level, Formats.number(up.tick(index)))
                    .attr("text-anchor", "end");
        }
        for (int index = 0; index <= across.steps(); index++) {
            label(
                    svg,
                    across.place(across.tick(index)),
                    Integer.toString(BOTTOM + 14),
                    Formats.number(across.tick(index)));
        }
        label(svg, Integer.toString((LEFT + RIGHT) / 2), Integer.toString(BOTTOM + 34), Terms.label(x));
        double start = Math.max(across.low(), up.low());
        double end = Math.min(across.tick(across.steps()), up.tick(up.steps()));
        if (diagonal && start < end) {
            svg.appendElement("path")
                    .addClass("guide")
                    .attr(
                            "d",
                            "M" + across.place(start) + " " + up.place(start) + " " + across.place(end) + " "
                                    + up.place(end));
        }
        Element legend = figure.appendElement("p");
        series.forEach((name, rows) -> {
            String colour = "hsl(" + (174 + GOLDEN_ANGLE * legend.childrenSize()) + ",70%,36%)";
            Stream<String> points = rows.stream()
                    .filter(row -> Double.isFinite(row.number(x) + row.number(y)))
                    .map(row -> across.place(row.number(x)) + " " + up.place(row.number(y)));
            svg.appendElement("path")
                    .addClass(joined ? "line" : "dots")
                    .attr("stroke", colour)
                    .attr(
                            "d",
                            joined
                                    ? points.collect(joining(" ", "M", ""))
                                    : points.map(point -> "M" + point + "h0").collect(joining()));
            legend.appendElement("b").attr("style", "color:" + colour).text(name);
        });
        return figure;
    }

    private DoubleSummaryStatistics range(String column) {
        return series.values().stream()
                .flatMap(List::stream)
                .mapToDouble(row -> row.number(column))
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    private static Element label(Element svg, String x, String y, String text) {
        return svg.appendElement("text")
                .attr("x", x)
                .attr("y", y)
                .attr("text-anchor", "middle")
                .text(text);
    }
}
