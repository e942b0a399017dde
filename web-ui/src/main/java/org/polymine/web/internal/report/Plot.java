package org.polymine.web.internal.report;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Drawing;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.drawing.Axis;
import org.polymine.web.internal.drawing.Colours;
import org.polymine.web.internal.drawing.Traces;

/** Traces in SVG. */
record Plot(Traces plot) {
    private static final int LEFT = 64;
    private static final int NARROW = 460;
    private static final int WIDE = 960;
    private static final int TOP = 10;
    private static final int BOTTOM = 290;
    private static final int DATES = 6;

    /** With the line on which x equals y, as far as both reach. */
    Plot withDiagonal() {
        double start = Math.max(range(true).getMin(), range(false).getMin());
        double end = Math.min(range(true).getMax(), range(false).getMax());
        List<Traces.Trace> traces = new ArrayList<>(plot.traces());
        if (start < end) {
            traces.add(new Traces.Trace(
                    "",
                    Drawing.Mark.DASHED,
                    Traces.GREY,
                    List.of(Arrays.asList(start, start), Arrays.asList(end, end))));
        }
        return new Plot(new Traces(plot.title(), plot.x(), plot.time(), plot.y(), traces, plot.guides()));
    }

    Element draw() {
        int width = plot.time() ? WIDE : NARROW;
        int right = width - (plot.time() ? 60 : 20);
        DoubleSummaryStatistics reach = range(true);
        Axis across = plot.time() && reach.getMax() > reach.getMin()
                ? new Axis(reach.getMin(), (reach.getMax() - reach.getMin()) / DATES, DATES, LEFT, right)
                : Axis.over(reach, LEFT, right);
        Axis up = Axis.over(range(false), BOTTOM, TOP);
        Element figure = new Element("figure").addClass("plot").attr("style", "width:" + width + "px");
        figure.appendElement("figcaption").text(plot.title());
        Element svg = figure.appendElement("svg")
                .attr("width", Integer.toString(width))
                .attr("height", "335")
                .attr("role", "img")
                .attr("aria-label", plot.title() + " / " + plot.x());
        for (int index = 0; index <= up.steps(); index++) {
            String level = up.place(up.tick(index));
            svg.appendElement("path")
                    .attr("d", "M" + LEFT + " " + level + "H" + right)
                    .addClass("grid");
            label(svg, Integer.toString(LEFT - 6), level, Formats.number(up.tick(index)))
                    .attr("text-anchor", "end");
        }
        for (int index = 0; index <= across.steps(); index++) {
            double tick = across.tick(index);
            label(
                    svg,
                    across.place(tick),
                    Integer.toString(BOTTOM + 14),
                    plot.time() ? moment(tick, across.step()) : Formats.number(tick));
        }
        label(svg, Integer.toString((LEFT + right) / 2), Integer.toString(BOTTOM + 34), plot.x());
        for (Drawing.Guide guide : plot.guides()) {
            String place = (guide.upright() ? across : up).place(guide.value());
            svg.appendElement("path")
                    .addClass("guide")
                    .attr(
                            "d",
                            guide.upright()
                                    ? "M" + place + " " + TOP + "V" + BOTTOM
                                    : "M" + LEFT + " " + place + "H" + right);
            label(
                            svg,
                            guide.upright() ? place : Integer.toString(right),
                            guide.upright() ? Integer.toString(TOP + 8) : place,
                            guide.label())
                    .attr("text-anchor", "end")
                    .attr("dy", "-7");
        }
        Element legend = figure.appendElement("p");
        for (Traces.Trace trace : plot.traces()) {
            String colour = Colours.of(trace.colour());
            svg.appendElement("path")
                    .addClass(trace.mark().name().toLowerCase(Locale.ROOT))
                    .attr("style", "color:" + colour)
                    .attr("d", path(trace, across, up));
            if (plot.traces().size() > 1
                    && legend.children().stream().noneMatch(key -> key.text().equals(trace.name()))) {
                legend.appendElement("b").attr("style", "color:" + colour).text(trace.name());
            }
        }
        return figure;
    }

    private static String moment(double millis, double step) {
        LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochMilli((long) millis), ZoneOffset.UTC);
        return step >= Duration.ofDays(2).toMillis()
                ? time.toLocalDate().toString()
                : time.truncatedTo(ChronoUnit.MINUTES).toString().replace('T', ' ');
    }

    private static String path(Traces.Trace trace, Axis across, Axis up) {
        StringBuilder path = new StringBuilder();
        Deque<String> back = new ArrayDeque<>();
        boolean joined = false;
        for (List<@Nullable Double> point : trace.points()) {
            Double y = point.get(1);
            if (y != null) {
                String x = across.place(requireNonNull(point.get(0)));
                path.append(joined ? "L" : "M").append(x).append(' ').append(up.place(y));
                switch (trace.mark()) {
                    case DOTS -> path.append("h0");
                    case STEMS -> path.append('V').append(up.place(0));
                    case BAND -> back.push("L" + x + " " + up.place(requireNonNull(point.get(2))));
                    case LINE, DASHED -> {}
                }
            }
            joined = y != null && trace.mark() != Drawing.Mark.DOTS && trace.mark() != Drawing.Mark.STEMS;
        }
        return path + String.join("", back);
    }

    private DoubleSummaryStatistics range(boolean across) {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (Traces.Trace trace : plot.traces()) {
            trace.points()
                    .forEach(point -> (across ? point.subList(0, 1) : point.subList(1, point.size()))
                            .stream().flatMap(Stream::ofNullable).forEach(range::accept));
            if (!across && trace.mark() == Drawing.Mark.STEMS) {
                range.accept(0);
            }
        }
        plot.guides().stream().filter(guide -> guide.upright() == across).forEach(guide -> range.accept(guide.value()));
        return range;
    }

    private static Element label(Element svg, String x, String y, String text) {
        return svg.appendElement("text")
                .attr("x", x)
                .attr("y", y)
                .attr("text-anchor", "middle")
                .text(text);
    }
}
